import type { App } from '../app.ts';
import type { Fault } from '../notices/faults.ts';
import type { Destination } from './navigation.ts';
import { fragmentOf } from './place.ts';

/** Reloads for a download that keeps failing, and takes up what the page before was asked for. */
export async function recoverByReloading(app: App): Promise<void> {
  const { faults, navigation } = app.parts;
  faults.stuck.listen(({ fault, destination }) => void reloadFor(app, fault, destination));
  const { destination } = navigation;
  if (!destination) return;
  if ('place' in destination) await app.goTo(destination.place);
  else navigation.show(destination.screen);
}

async function reloadFor({ parts, play }: App, fault: Fault, wanted?: Destination): Promise<void> {
  const { device, store, faults, navigation } = parts;
  // With no host, a reload could trade a working game for the browser's error page.
  if (!(await device.reachesHost())) return;
  await store.untilSaved();
  // The alert goes if the player puts it away, or opens another game or screen.
  if (!faults.all.includes(fault)) return;
  const { screen } = navigation;
  const destination = wanted ?? (screen && { screen });
  navigation.resumeAfterReload(fragmentOf(play.place), destination && withoutFile(destination));
  device.reload();
}

/** A chosen file may not outlast the page, so the player is taken back to where it is chosen. */
function withoutFile(destination: Destination): Destination {
  const hasFile = 'screen' in destination && destination.screen.name === 'import';
  return hasFile ? { screen: { name: 'settings' } } : destination;
}
