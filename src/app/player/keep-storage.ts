import type { Device } from '../../platform/device.ts';
import type { Installer } from '../../platform/installer.ts';
import type { Session } from '../app.ts';

const PAIRS_WORTH_KEEPING = 3;

/** Asking the browser to keep storage, and warning that it may not, both wait for something to lose. */
export function guardStorage(
  session: Session,
  device: Pick<Device, 'keepStorage'>,
  installer: Pick<Installer, 'mayLoseStorage'>,
): void {
  session.events.listen(({ type }) => {
    const { position, outcome } = session.play.game;
    if (type !== 'move') return;
    if (position.pairs >= PAIRS_WORTH_KEEPING) device.keepStorage();
    if (outcome !== 'playing' && installer.mayLoseStorage) session.tips.offer('mayBeErased');
  });
}
