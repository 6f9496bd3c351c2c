import { pickOne } from '../../rules/random.ts';
import type { Idea } from '../../solver/reasons.ts';
import type { App } from '../app.ts';
import { ownPlace } from '../routing/place.ts';

const BOARDS_IN_A_DRILL = 3;

/** Opens a few easy positions that turn on one idea, one after another. Nothing rates them. */
export async function startDrill(app: App, idea: Idea): Promise<void> {
  const { faults, random } = app.parts;
  const file = await faults.download(
    () => import('../../deals/levels/ideas.json'),
    () => startDrill(app, idea),
  );
  if (!file) return;
  const boards = new Set<string>();
  while (boards.size < BOARDS_IN_A_DRILL) boards.add(pickOne(random, file.default[idea]));
  const [first] = boards;
  await app.goToAfresh(ownPlace(first, { idea, boards: [...boards] }));
}
