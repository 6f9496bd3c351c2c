import type { LessonId } from '../../game/lessons.ts';
import type { App } from '../app.ts';
import { isReadyForLadder } from '../play/occasions.ts';
import { openLesson } from '../play/opener.ts';
import { changesBoard, type PlayEvent } from '../play/play-event.ts';
import type { Play } from '../play/play.ts';
import { rivalryOf } from '../play/rivalry.ts';
import { isGivenBoard, rivalAt } from './place.ts';
import type { Screen, ScreenName } from './screen.ts';

const SHOW_PROGRESS: readonly ScreenName[] = [
  'ending',
  'challenge',
  'home',
  'group',
  'puzzles',
  'statistics',
  'modeStatistics',
];

/** Opens the screens that come unasked, and gives each screen what it needs as it opens. */
export class Overlays {
  lesson?: Play;
  private shown?: Screen;

  constructor(private readonly app: App) {
    const { navigation, navigated, profile, changed } = app.parts;
    navigated.listen(() => {
      if (navigation.screen !== this.shown) this.prepare((this.shown = navigation.screen));
      changed.emit();
    });
    navigation.closed.listen(({ name }) => this.onClosed(name));
    // The settings may arrive late, or from another tab.
    profile.followSettings(({ welcomed }) => welcomed && navigation.close('welcome'));
  }

  welcome(): void {
    const { profile, navigation } = this.app.parts;
    if (!profile.settings.welcomed) navigation.show({ name: 'welcome' });
  }

  /** On coming to a game. */
  greet(showsResult: boolean): void {
    const { play, tips, parts } = this.app;
    const isReply = !!rivalAt(play.place)?.answers;
    if (showsResult && play.hasEnding && !isReply) parts.navigation.show({ name: 'ending' });
    else if (showsResult && rivalryOf(play)) parts.navigation.show({ name: 'challenge' });
    // A reply says who won first, even in a browser that has never seen the game.
    if (!isReply) this.welcome();
    tips.withdraw('ladder');

    tips.consider();
  }

  follow(event: PlayEvent): void {
    const { play } = this.app;
    const { navigation, now } = this.app.parts;
    if (changesBoard(event)) {
      navigation.close('review');
      navigation.close('ending');
    } else if (event.type !== 'judged') return;
    // The last miss of a run is explained first, and the player then asks for the ending.
    if (play.hasEnding && play.standing !== 'over' && !navigation.screen) {
      const followsMove = event.type === 'move' || event.type === 'judged';
      navigation.show({ name: 'ending', lastMoveAt: followsMove ? now() : undefined });
    }
    this.app.tips.consider();
  }

  private prepare(screen: Screen | undefined): void {
    this.lesson?.leave();
    this.lesson = screen?.name === 'lesson' ? this.startLesson(screen.lesson) : undefined;
    if (screen && SHOW_PROGRESS.includes(screen.name)) void this.app.parts.progress.load();
    if (!screen) this.app.tips.consider();
  }

  private startLesson(lesson: LessonId): Play {
    const play = openLesson(lesson, this.app.parts);
    play.tell = (event) => play === this.lesson && this.app.show(play, event);
    return play;
  }

  private onClosed(name: ScreenName): void {
    const { app } = this;
    const { profile, progress } = app.parts;
    if (name === 'ending' && isReadyForLadder(progress)) app.tips.offer('ladder');
    if (name === 'challenge' && !app.parts.navigation.screen) this.welcome();
    if (name === 'welcome' && !profile.settings.welcomed) profile.change({ welcomed: true });
    // An import into an empty browser brings the mode last played with it.
    const { place, game } = app.play;
    const isIdle =
      game.moves.length === 0 && !isGivenBoard(place) && place.kind !== 'seed' && !rivalAt(place);
    if (name === 'import' && isIdle && place.mode !== profile.last.mode) void app.openLink('');
    app.tips.consider();
  }
}
