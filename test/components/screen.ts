/** Shows one screen alone, over the real app with its storage in memory. */
import { render } from 'lit';
import { afterPaint } from '../../src/platform/scheduling.ts';
import { provideServices, servicesOf } from '../../src/ui/contexts.ts';
import { loadScreen, renderScreen } from '../../src/ui/screens/screens.ts';
import { forgetWorlds, MemoryWorld } from '../memory-world.ts';
import '../english.ts';

export * from '../moves.ts';

beforeEach(forgetWorlds);

/** Storage and the solver wait only on promises here, so a frame is enough for them. */
export const settle = afterPaint;

export class World extends MemoryWorld {
  /** Stores results as if their games had been played. Each is given as its id and what was left. */
  async withResults(...results) {
    const { records } = await this.tab();
    results.forEach(([id, left, assisted = false], at) => {
      const result = { id, mode: id.split('/')[0], at, left, assisted };
      records.results.add(new Map([[id, result]]));
    });
    await settle();
    return this;
  }
}

/** Two of the buckets, so that what has been read is only a part. */
export const SOME_RESULTS = /^results\/(0|15)$/;

const tidy = (text) => text.replace(/\s+/g, ' ').trim();

function nameOf(control) {
  return control.ariaLabel ?? tidy((control.labels[0] ?? control).textContent);
}

class Shown {
  constructor(host) {
    this.host = host;
  }

  get text() {
    return tidy(this.host.textContent);
  }

  texts(selector) {
    return Array.from(this.host.querySelectorAll(selector), (each) => tidy(each.textContent));
  }

  get controls() {
    return [...this.host.querySelectorAll('button, input:not([hidden]), select')];
  }

  get names() {
    return this.controls.map(nameOf);
  }

  /** The one control with this name, or whose name matches this pattern. */
  control(name) {
    const found = this.controls.filter(
      (each) => name.test?.(nameOf(each)) ?? nameOf(each) === name,
    );
    if (found.length !== 1)
      throw new Error(`${name} names ${found.length} of: ${this.names.join('; ')}`);
    return found[0];
  }

  /** For what waits on more than promises, such as the reading of a file. */
  async untilItSays(words) {
    while (!this.text.includes(words)) await settle();
  }

  async press(name) {
    this.control(name).click();
    await settle();
  }
}

/** With no `screen`, shows the one that the app has opened by itself. */
export async function show(app, screen, services = {}) {
  if (screen) app.navigation.show(screen);
  const wanted = app.navigation.screen;
  await loadScreen(wanted);
  const host = document.createElement('div');
  provideServices(host, { ...servicesOf(app), installer: {}, ...services });
  document.body.replaceChildren(host);
  render(renderScreen(wanted), host);
  await settle();
  return new Shown(host);
}
