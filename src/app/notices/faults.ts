import { Emitter } from '../../platform/emitter.ts';
import type { Refusal } from '../../rules/refusal.ts';
import type { ImportOutcome } from '../backup/backups.ts';
import type { Destination } from '../routing/navigation.ts';

/** Something that the player must be told went wrong. */
export type Fault =
  | { readonly kind: 'badLink'; readonly refusal: Refusal }
  | { readonly kind: 'setAside'; readonly record: string }
  | { readonly kind: 'loadFailed'; retry(): unknown }
  | { readonly kind: 'notSaving'; survivesReload(): boolean }
  /** The screen that would have said how an import went has been closed. */
  | { readonly kind: 'importEnded'; readonly outcome: ImportOutcome }
  | { readonly kind: 'newerFormat' | 'solverFailed' | 'resultDropped' };

/** The faults on show, at most one of each kind. */
export class Faults {
  /** A download has failed again. Many browsers never repeat a failed `import()` until a reload. */
  readonly stuck = new Emitter<{ readonly fault: Fault; readonly destination?: Destination }>();
  private readonly shown = new Map<Fault['kind'], Fault>();
  private readonly holding = new Set<Fault['kind']>();

  constructor(private readonly onChange: () => void) {}

  get all(): Fault[] {
    return [...this.shown.values()];
  }

  report(fault: Fault): void {
    this.shown.set(fault.kind, fault);
    this.onChange();
  }

  dismiss(kind: Fault['kind']): void {
    if (this.shown.delete(kind)) this.onChange();
  }

  /** For a lasting condition: shown when it begins, gone when it ends, and dismissible between. */
  track(fault: Fault, holds: boolean): void {
    if (holds === this.holding.has(fault.kind)) return;
    if (holds) {
      this.holding.add(fault.kind);
      this.report(fault);
    } else {
      this.holding.delete(fault.kind);
      this.dismiss(fault.kind);
    }
  }

  /**
   * Gives undefined if the download fails, and offers the player another try. If that works, `goOn`
   * is called. `destination` says the same as `goOn`, in a form that outlasts a reload.
   */
  async download<Part>(
    load: () => Part | Promise<Part>,
    goOn: () => unknown,
    destination?: Destination,
  ): Promise<Part | undefined> {
    const fault: Fault = {
      kind: 'loadFailed',
      retry: async () => {
        try {
          await load();
        } catch {
          this.report(fault);
          return this.stuck.emit({ fault, destination });
        }
        goOn();
      },
    };
    try {
      return await load();
    } catch {
      this.report(fault);
      return undefined;
    }
  }
}
