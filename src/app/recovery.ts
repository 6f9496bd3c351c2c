import type { App } from './app.ts';
import type { Fault } from './faults.ts';
import type { Errand } from './navigation.ts';
import { fragmentOf } from './place.ts';

/** Reloads for a download that keeps failing, and takes up what the page before was asked for. */
export async function recoverByReloading(app: App): Promise<void> {
  const { faults, navigation } = app.parts;
  faults.stuck.listen(({ fault, errand }) => void reloadFor(app, fault, errand));
  const { errand } = navigation;
  if (!errand) return;
  if ('place' in errand) await app.goTo(errand.place);
  else navigation.show(errand.screen);
}

async function reloadFor({ parts, play }: App, fault: Fault, wanted?: Errand): Promise<void> {
  const { device, store, faults, navigation } = parts;
  // With no host, a reload could trade a working game for the browser's error page.
  if (!(await device.reachesHost())) return;
  await store.untilSaved();
  // The alert goes if the player puts it away, or opens another game or screen.
  if (!faults.all.includes(fault)) return;
  const { screen } = navigation;
  const errand = wanted ?? (screen && { screen });
  navigation.resumeAfterReload(fragmentOf(play.place), errand && withoutFile(errand));
  device.reload();
}

/** A chosen file may not outlast the page, so the player is taken back to where it is chosen. */
function withoutFile(errand: Errand): Errand {
  const hasFile = 'screen' in errand && errand.screen.name === 'import';
  return hasFile ? { screen: { name: 'settings' } } : errand;
}
