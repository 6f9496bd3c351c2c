/** Builds the app's parts, reads what the first screen needs, and opens a game. */
import { Emitter } from '../platform/emitter.ts';
import { App, placeIn, type Parts, type Surroundings } from './app.ts';
import { Faults } from './notices/faults.ts';
import { openPlay, placeLeftOff } from './play/opener.ts';
import { Friends } from './player/friends.ts';
import { Profile } from './player/profile.ts';
import { Progress } from './player/progress.ts';
import { Saves } from './player/saves.ts';
import { allOf, openRecords } from './records/registry.ts';
import { Navigation } from './routing/navigation.ts';
import { modePlace } from './routing/place.ts';
import { recoverByReloading } from './routing/recovery.ts';

/** Resolves with a game open: the one that the address asks for, or else the player's own. */
export async function launch(surroundings: Surroundings): Promise<App> {
  const parts = buildParts(surroundings);
  const { records, saves, navigation } = parts;
  reportStorageFaults(parts);
  parts.store.events.listen(({ type }) => type !== 'saved' && parts.changed.emit());

  // Classic is the likeliest game, so it is read alongside the record that says whether it is.
  const classic = modePlace('classic');
  const early = allOf(records).filter(({ kind }) => kind.isReadAtLaunch);
  await Promise.all([saves.at(classic), ...early.map((record) => record.load())]);

  const wanted = await placeIn(navigation.resumed ?? navigation.fragment, parts);
  const own = await placeLeftOff(parts);
  const goOn = (): unknown => app.goTo(wanted ?? own);
  const asked = wanted && (await openPlay(wanted, parts, goOn));
  const play =
    asked ??
    (await openPlay(own, parts, goOn)) ??
    // It needs no download, so it always opens.
    (await openPlay(classic, parts, goOn))!;
  const app = new App(parts, play, asked && wanted);
  await recoverByReloading(app);
  return app;
}

function buildParts(surroundings: Surroundings): Parts {
  const { store, changed, address, now } = surroundings;
  const records = openRecords(store);
  const saves = new Saves(store);
  const navigated = new Emitter();
  const profile = new Profile(records, store, now);
  return {
    ...surroundings,
    records,
    saves,
    navigated,
    faults: new Faults(() => changed.emit()),
    profile,
    friends: new Friends(records.friends, profile, now),
    progress: new Progress(records, now),
    navigation: new Navigation(address, () => navigated.emit()),
  };
}

function reportStorageFaults({ store, faults }: Parts): void {
  store.events.listen(({ type, name }) => {
    if (type === 'setAside') faults.report({ kind: 'setAside', record: name });
    faults.track(
      { kind: 'notSaving', survivesReload: () => store.survivesReload },
      store.anyIs('failing'),
    );
    faults.track({ kind: 'newerFormat' }, store.anyIs('newer'));
  });
}
