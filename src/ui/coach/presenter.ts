import styles from './coach.css?inline';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Advice } from '../../app/play/coach.ts';
import type { Play } from '../../app/play/play.ts';
import type { Screens } from '../../app/routing/navigation.ts';
import { backTo } from '../../game/game.ts';
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import { track, trackThrough } from '../../solver/analysis/tracking.ts';
import type { Choices, Hint } from '../../solver/answers.ts';
import { adoptStyles } from '../adopt-styles.ts';
import { icon } from '../icons.ts';
import type { Choice } from '../parts/buttons.ts';
import { describeHint } from './hint-text.ts';
import { drawMoves } from './paths.ts';
import { Playback, type Theatre } from './playback.ts';
import type { CoachScene } from './scene.ts';

adoptStyles(styles);

/** Where every pair wins, or some are unproven, there is no count worth giving. */
function describeChoices({ legal, winning, losing }: Choices): string {
  const isCountable =
    losing.length > 0 && winning.length + losing.length === legal.length && !legal.includes('add');
  return isCountable ? t.coach.findOne(winning.length, legal.length) : t.coach.findAWay;
}

function stepper(playback: Playback): TemplateResult {
  const { watch, fork, last, index } = playback;
  return html`<div class="stepper" dir="ltr">
    <button
      class="tool"
      aria-label=${watch.label}
      title=${watch.label}
      data-repeats
      @click=${watch.run}
    >
      ${icon(watch.icon!)}
    </button>
    <input
      type="range"
      max=${last - fork}
      .value=${live(String(index - fork))}
      aria-label=${t.review.timeline}
      @input=${({ target }: Event) => playback.goTo(fork + (target as HTMLInputElement).valueAsNumber)}
    />
  </div>`;
}

/** What is shown of the coach's advice, on and beside a board in play. */
export class Presenter {
  private shown?: { readonly advice: Advice; readonly playback: Playback };

  constructor(private readonly host: Theatre & { readonly screens: Screens }) {}

  scene(play: Play): CoachScene | undefined {
    const { coach } = play;
    const { advice } = coach;
    if (advice !== this.shown?.advice) this.stop();
    switch (advice?.kind) {
      case undefined:
        return undefined;
      case 'thinking': {
        const actions = [{ label: t.cancel, run: () => coach.dismiss() }];
        return { notice: { text: t.coach.thinking, tone: 'busy', actions } };
      }
      case 'found':
        return { notice: { text: t.coach.found, tone: 'coach' } };
      case 'puzzle': {
        const warning =
          play.place.kind === 'own' &&
          !play.place.drill &&
          play.game.assisted &&
          t.notices.ownHelped;
        return {
          notice: { text: sentences(describeChoices(advice.choices), warning), tone: 'coach' },
        };
      }
      case 'mistake':
        this.shown ??= { advice, playback: new Playback(this.host, play.game, advice.loss) };
        return this.missScene(play, this.shown.playback);
      case 'hint':
        return this.hintScene(play, advice.hint);
    }
  }

  stop(): void {
    this.shown?.playback.stop();
    this.shown = undefined;
  }

  /** Its first step is the board in play, whose numbers can be picked. */
  private missScene(play: Play, playback: Playback): CoachScene {
    const { position, notice, ...drawing } = playback.scene!;
    const choices = {
      otherView: playback.otherView(() => play.noteHelp('hint')),
      tryAgain: { label: t.futures.tryAgain, run: () => play.coach.dismiss() },
      isBetter: playback.future === 'better',
    };
    const isInPlay = playback.index === playback.fork;
    return {
      ...drawing,
      position: isInPlay ? undefined : position,
      notice: { ...notice, controls: stepper(playback) },
      choices,
    };
  }

  private hintScene(play: Play, hint: Hint): CoachScene {
    const { game } = play;
    const { rules, position, moves } = game;
    const { verdict, move, loss, lastWinnable } = hint;
    const drawing = drawMoves(rules, position.board, { hint: move ? [move] : [] });
    if (verdict !== 'lost')
      return { ...drawing, notice: { text: describeHint(hint, position.board), tone: 'coach' } };

    const actions: Choice[] = loss
      ? [{ label: t.coach.showWhy, run: () => this.host.screens.show({ name: 'review' }) }]
      : [];
    if (lastWinnable !== undefined)
      actions.push({
        label: t.coach.goBack(moves.length - lastWinnable),
        run: () => play.rewind(lastWinnable),
      });
    const since =
      loss &&
      trackThrough(rules, track(backTo(game, loss.index).position), moves.slice(loss.index));
    const followed = [since?.cells[loss?.followed ?? -1] ?? []].flat();
    const isLeft = loss && followed.length > 0 && !loss.better;
    const text = sentences(
      t.coach.verdicts.lost,
      isLeft && t.futures.willBeLeft(position.board.cells[followed[0]]),
    );
    return {
      ...drawing,
      marks: { ...drawing.marks, followed },
      notice: { text, tone: 'coach', actions },
    };
  }
}
