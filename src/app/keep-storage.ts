import type { Device } from '../platform/device.ts';
import type { Session } from './app.ts';

const PAIRS_WORTH_KEEPING = 3;

/** Some browsers ask the player before keeping storage, so this waits for something to lose. */
export function keepStorageOncePlayed(session: Session, device: Pick<Device, 'keepStorage'>): void {
  session.events.listen(({ type }) => {
    if (type === 'move' && session.play.game.position.pairs >= PAIRS_WORTH_KEEPING)
      device.keepStorage();
  });
}
