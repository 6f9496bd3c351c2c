/** What an element can ask for. Each asks only for what it uses, so a test need give it no more. */
import { consume, ContextProvider, createContext, type Context } from '@lit/context';
import type { App } from '../app/app.ts';
import type { Faults } from '../app/notices/faults.ts';
import type { Friends } from '../app/player/friends.ts';
import type { Profile } from '../app/player/profile.ts';
import type { Progress } from '../app/player/progress.ts';
import type { Saves } from '../app/player/saves.ts';
import type { Screens } from '../app/routing/navigation.ts';
import type { Effect } from '../audio/effects.ts';
import type { Device } from '../platform/device.ts';
import type { Emitter } from '../platform/emitter.ts';
import type { Installer } from '../platform/installer.ts';
import type { UpdateStatus } from '../platform/updates.ts';

export interface Services {
  readonly changes: Pick<Emitter, 'listen'>;
  readonly app: App;
  readonly screens: Screens;
  readonly faults: Pick<Faults, 'all' | 'report' | 'dismiss' | 'download'>;
  readonly profile: Pick<Profile, 'settings' | 'change' | 'last' | 'lessons'>;
  readonly progress: Progress;
  readonly friends: Friends;
  readonly saves: Pick<Saves, 'at' | 'begun'>;
  readonly playSound: (effect: Effect) => void;
  readonly device: Device;
  readonly installer: Pick<Installer, 'route' | 'install'>;
  readonly updates: Readonly<UpdateStatus>;
  readonly now: () => number;
  readonly version: string;
}

type Outside = 'playSound' | 'device' | 'installer' | 'updates' | 'version';

export function servicesOf(app: App): Omit<Services, Outside> {
  const { changed, navigation, faults, profile, progress, friends, saves, now } = app.parts;
  return {
    changes: changed,
    app,
    screens: navigation,
    faults,
    profile,
    progress,
    friends,
    saves,
    now,
  };
}

function contextOf<Name extends keyof Services>(name: Name): Context<Name, Services[Name]> {
  return createContext(name);
}

/** Decorates a field, which then holds the service of that name. */
export function service<Name extends keyof Services>(
  name: Name,
): ReturnType<typeof consume<Services[Name]>> {
  return consume({ context: contextOf(name) });
}

export function provideServices(host: HTMLElement, services: Partial<Services>): void {
  for (const name of Object.keys(services) as (keyof Services)[]) {
    new ContextProvider(host, { context: contextOf(name), initialValue: services[name] });
  }
}
