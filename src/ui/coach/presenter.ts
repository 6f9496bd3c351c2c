import type { Play } from '../../app/play/play.ts';
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Choices, Hint } from '../../solver/answers.ts';
import { cellsOf } from '../game/marks.ts';
import type { Choice } from '../parts/buttons.ts';
import { describeHint } from './hint-text.ts';
import { drawMove } from './paths.ts';
import type { Scene } from './scene.ts';
import { effect, trouble, turnOf } from './story.ts';
import { Teller, type Storyboard } from './teller.ts';

function describeChoices({ legal, winning, losing }: Choices): string {
  const isCountable = winning.length + losing.length === legal.length && !legal.includes('add');
  return isCountable ? t.coach.findOne(winning.length, legal.length) : t.coach.findAWay;
}

/** What is shown of a coach's advice, on and beside its board. */
export class Presenter {
  private readonly teller: Teller;

  constructor(host: Storyboard) {
    this.teller = new Teller(host);
  }

  /** Call it whenever the advice, or the table itself, has changed. */
  follow({ game, coach: { advice } }: Play): void {
    const { rules, position } = game;
    if (advice?.kind === 'mistake') {
      const turn = turnOf(rules, position, advice.move);
      return this.teller.open(() => effect(turn, advice.judgement.loss!, t.coach.mistake));
    }
    const loss = advice?.kind === 'hint' ? advice.hint.loss : undefined;
    this.teller.open(
      loss && (() => trouble(rules, position, loss, { text: t.coach.verdicts.lost })),
    );
  }

  scene(play: Play): Scene | undefined {
    const { coach } = play;
    const { advice } = coach;
    const dismiss = (label: string): Choice[] => [{ label, run: () => coach.dismiss() }];
    switch (advice?.kind) {
      case undefined:
        return undefined;
      case 'thinking':
        return { notice: { text: t.coach.thinking, tone: 'busy', actions: dismiss(t.cancel) } };
      case 'found':
        return { notice: { text: t.coach.found, tone: 'coach' } };
      case 'puzzle': {
        const actions = [{ label: t.coach.showMe, run: () => coach.askHint() }];
        const warning = play.place.kind === 'own' && play.game.assisted && t.notices.ownHelped;
        const text = sentences(describeChoices(advice.choices), warning);
        return { notice: { text, tone: 'coach', actions } };
      }
      case 'mistake':
        return this.told(play, dismiss(t.coach.tryAnother));
      case 'hint':
        return this.hintScene(play, advice.hint);
    }
  }

  private hintScene(play: Play, hint: Hint): Scene | undefined {
    const { rules, position, moves } = play.game;
    const { board } = position;
    const { move, loss, lastWinnable, fewestLeft } = hint;
    const drawing = move && drawMove(rules, board, move, 'hint');
    if (!loss) return { ...drawing, notice: { text: describeHint(hint, board), tone: 'coach' } };

    if (!this.teller.isAtStart) {
      return this.told(play, [{ label: t.coach.backToGame, run: () => this.teller.turnTo(0) }]);
    }
    const actions: Choice[] = [];
    if (lastWinnable !== undefined) {
      const label = t.coach.goBack(moves.length - lastWinnable);
      actions.push({ label, run: () => play.rewind(lastWinnable) });
    }
    const scene = this.told(play, actions);
    if (!scene) return undefined;
    const [first, second] = cellsOf(move).map((cell) => board.cells[cell]);
    const best = !!fewestLeft && !!first && t.coach.leavesFewest(fewestLeft, first, second);
    // This page is the board in play, so its numbers can be picked.
    return {
      hiddenRows: scene.hiddenRows,
      paths: [drawing?.paths, scene.paths],
      marks: { ...drawing?.marks, ...scene.marks },
      spoken: sentences(scene.spoken, drawing?.spoken),
      notice: { ...scene.notice, text: sentences(scene.notice.text, best) },
    };
  }

  private told({ game }: Play, choices: Choice[]): Scene | undefined {
    const scene = this.teller.scene(game.rules);
    const actions = [...(scene?.notice.actions ?? []), ...choices];
    return scene && { ...scene, notice: { ...scene.notice, actions } };
  }
}
