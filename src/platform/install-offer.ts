interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the app. Built at start-up, as it is made once, and early. */
export class InstallOffer {
  current?: InstallPrompt;

  constructor(private readonly onChange: () => void) {
    window.addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.set(event as InstallPrompt);
    });
    window.addEventListener('appinstalled', () => this.set(undefined));
  }

  set(offer: InstallPrompt | undefined): void {
    this.current = offer;
    this.onChange();
  }
}
