import type { Address } from '../platform/address.ts';
import type { Device } from '../platform/device.ts';
import { Emitter } from '../platform/emitter.ts';
import type { Ask } from '../platform/solver-worker.ts';
import type { Random } from '../rules/random.ts';
import { Refusal } from '../rules/refusal.ts';
import type { RecordStore } from '../storage/record-store.ts';
import type { Faults } from './notices/faults.ts';
import { Tips } from './notices/tips.ts';
import { openPlay, placeLeftOff, withPuzzle } from './play/opener.ts';
import { changesBoard, type PlayEvent } from './play/play-event.ts';
import type { Play } from './play/play.ts';
import type { Friends } from './player/friends.ts';
import type { Profile } from './player/profile.ts';
import type { Progress } from './player/progress.ts';
import type { Saves } from './player/saves.ts';
import type { Records } from './records/registry.ts';
import { SAVE_PREFIX } from './records/save.ts';
import { parseLink } from './routing/links.ts';
import type { Navigation } from './routing/navigation.ts';
import { Overlays } from './routing/overlays.ts';
import { fragmentOf, modePlace, slotOf, type Place } from './routing/place.ts';

/** What the app needs from the world around it. */
export interface Surroundings {
  readonly store: RecordStore;
  /** Something on screen may be out of date. Listeners redraw, and do nothing else. */
  readonly changed: Emitter;
  readonly address: Address;
  readonly device: Pick<Device, 'reachesHost' | 'reload'>;
  readonly solver: Ask;
  readonly readText: (file: Blob) => Promise<string>;
  readonly random: Random;
  readonly now: () => number;
}

/** All that the app is made of. `launch` builds it once, and each class takes what it uses. */
export interface Parts extends Surroundings {
  readonly records: Records;
  readonly saves: Saves;
  readonly profile: Profile;
  readonly progress: Progress;
  readonly friends: Friends;
  readonly faults: Faults;
  readonly navigation: Navigation;
  /** The screens may have changed. */
  readonly navigated: Emitter;
}

/** Something that happened in the game or the lesson. */
export type AppEvent = PlayEvent & { readonly play: Play };

/** Gives undefined for a bad link, having reported it. */
export async function placeIn(fragment: string, parts: Parts): Promise<Place | undefined> {
  parts.faults.dismiss('resultDropped');
  try {
    const ownUp = (): void => parts.faults.report({ kind: 'resultDropped' });
    return parseLink(fragment, ownUp) ?? (await placeLeftOff(parts));
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    parts.faults.report({ kind: 'badLink', refusal });
    return undefined;
  }
}

/**
 * Decides which game is open, and keeps the address in step with it. Whatever happens in that game
 * passes through `tell`, on its way to the screens, the sound and the views.
 */
export class App {
  play!: Play;
  readonly events = new Emitter<AppEvent>();
  readonly tips: Tips;
  private readonly overlays: Overlays;
  private latestRequest = 0;
  /** A mode that was opened before its current level was known, and so at a stand-in. */
  private guessed?: Place;

  /** `wanted` is what the address asked for, if `play` answers that. */
  constructor(
    readonly parts: Parts,
    play: Play,
    wanted: Place | undefined,
  ) {
    const { navigation, store, profile } = parts;
    this.tips = new Tips(profile, () => this.isQuiet);
    this.overlays = new Overlays(this);
    navigation.travelled.listen(({ isReturn }) => void this.followAddress(isReturn));
    store.events.listen(({ type, name }) => {
      if (name === 'last') this.mendGuess();
      if (type === 'replaced' && name === SAVE_PREFIX + slotOf(this.play.place)) {
        void this.play.follow({ type: 'replaced' });
      }
    });
    const fragment = navigation.resumed ? navigation.fragment : this.bookmark(wanted, play);
    navigation.moveTo(fragment, 'replace');
    this.enter(play, wanted);
  }

  /** Set while a lesson stands over the game. */
  get lesson(): Play | undefined {
    return this.overlays.lesson;
  }

  /** Opens a game. Back then returns to the mode before, not to each level of this one. */
  async goTo(wanted: Place): Promise<Play | undefined> {
    const play = await this.open(wanted);
    if (!play) return undefined;
    const method = wanted.mode === this.play.place.mode ? 'replace' : 'push';
    this.parts.navigation.moveTo(this.bookmark(wanted, play), method, fragmentOf(wanted));
    this.enter(play, wanted);
    return play;
  }

  /** Opens a link that was pasted, as if it had been followed. */
  async openLink(fragment: string): Promise<void> {
    const wanted = await placeIn(fragment, this.parts);
    if (wanted) await this.goTo(wanted);
  }

  /** As `goTo`, but a game that had ended there starts again, as does a position on a new visit. */
  async goToAfresh(wanted: Place): Promise<void> {
    const isElsewhere = slotOf(wanted) !== slotOf(this.play.place);
    const play = await this.goTo(wanted);
    if (!play) return;
    const { place, game, hasEnding } = play;
    if (place.kind === 'own') {
      const isNewVisit = hasEnding || (isElsewhere && game.assisted);
      if (isNewVisit) play.beginVisit();
    } else if (hasEnding && place.kind !== 'date') {
      play.playOn();
    }
  }

  /** The level or day that a mode would open at. */
  placeFor(wanted: Place): Promise<Place> {
    return withPuzzle(wanted, this.parts);
  }

  /** Resolves once nothing would be lost, having seen to it that the next load opens this game. */
  async prepareToReload(): Promise<void> {
    await this.parts.store.untilSaved();
    this.parts.navigation.resumeAfterReload(fragmentOf(this.play.place));
  }

  /** Whether the line under the board has nothing more pressing to say. */
  private get isQuiet(): boolean {
    const { coach, displaced, game, isCoached, standing } = this.play;
    const isBusy = this.parts.navigation.screen || coach.advice || displaced;
    // In a coached game, any move may get an answer.
    return !isBusy && !(isCoached && game.moves.length > 0) && standing === 'playing';
  }

  private isGuess(wanted: Place | undefined, { place }: Play): boolean {
    return wanted?.kind === 'mode' && place.kind !== 'mode' && !this.parts.records.last.known;
  }

  /** A level stays the one that was open, but "today's board" must move on with the date. */
  private bookmark(wanted: Place | undefined, play: Play): string {
    const { place } = play;
    // A link that led nowhere is not tried again at each reload.
    if (!wanted) return fragmentOf(modePlace(place.mode));
    return fragmentOf(place.kind === 'level' && !this.isGuess(wanted, play) ? place : wanted);
  }

  private mendGuess(): void {
    const { guessed, parts } = this;
    if (!guessed || !parts.records.last.known) return;
    this.guessed = undefined;
    if (!parts.navigation.screen) void this.goTo(guessed);
  }

  private async followAddress(isReturn: boolean): Promise<void> {
    const { navigation } = this.parts;
    const { fragment } = navigation;
    const wanted = await placeIn(fragment, this.parts);
    const play = wanted && (await this.open(wanted));
    if (navigation.fragment !== fragment) return;
    navigation.moveTo(play ? this.bookmark(wanted, play) : fragmentOf(this.play.place), 'replace');
    // An ending that was left behind does not stand in the way of going further back.
    if (play) this.enter(play, wanted, !isReturn);
    else this.overlays.welcome();
  }

  /** Gives undefined if the game could not be opened, or another has been asked for since. */
  private async open(wanted: Place): Promise<Play | undefined> {
    const request = ++this.latestRequest;
    this.parts.faults.dismiss('badLink');
    this.parts.faults.dismiss('loadFailed');
    const play = await openPlay(wanted, this.parts, () => this.goTo(wanted));
    return request === this.latestRequest ? play : undefined;
  }

  private enter(play: Play, wanted: Place | undefined, showsEnding = true): void {
    this.play?.leave();
    this.play = play;
    this.guessed = this.isGuess(wanted, play) ? wanted : undefined;
    if (!this.guessed) this.parts.profile.noteVisit(play.place);
    this.parts.friends.noteLink(play);
    // The first event only shows the game. Whether its ending opens is for `greet` to say.
    // `follow` tells that event before it awaits anything, so only later ones take the second way.
    play.tell = (event) => this.show(play, event);
    void play.follow({ type: play.game.moves.length > 0 ? 'resume' : 'open' });
    play.tell = (event) => this.tell(play, event);
    this.overlays.greet(showsEnding);
  }

  private tell(play: Play, event: PlayEvent): void {
    if (play !== this.play) return;
    if (event.type === 'move' && this.guessed) {
      this.guessed = undefined;
      this.parts.profile.noteVisit(play.place);
    }
    this.show(play, event);
    this.overlays.follow(event);
  }

  /** Passes on what happened in the game or the lesson. */
  show(play: Play, event: PlayEvent): void {
    if (changesBoard(event)) this.tips.clear();
    this.events.emit({ ...event, play });
    // The board, which is where a selection is made, draws it by itself.
    if (event.type !== 'select') this.parts.changed.emit();
  }
}
