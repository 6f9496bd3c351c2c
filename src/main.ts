/** The one place where things are built and joined. */
// First, as it gives the order of the layers of styles.
import './ui/styles/index.css';
import { Appearance } from './app/player/appearance.ts';
import { connectFeedback } from './app/play/feedback.ts';
import { guardStorage } from './app/player/keep-storage.ts';
import { launch } from './app/launch.ts';
import { Sound } from './audio/sound.ts';
import { t } from './i18n/locale.ts';
import { Translator } from './i18n/translator.ts';
import { browserAddress } from './platform/address.ts';
import { device } from './platform/device.ts';
import { Emitter } from './platform/emitter.ts';
import { readText } from './platform/files.ts';
import { Installer } from './platform/installer.ts';
import { applyLanguage, page } from './platform/page.ts';
import { afterPaint, onComingToFront } from './platform/scheduling.ts';
import { ask } from './platform/solver-worker.ts';
import { watchForUpdates, type UpdateStatus } from './platform/updates.ts';
import { keepScreenAwake } from './platform/wake-lock.ts';
import { IndexedDatabase } from './storage/indexed-database.ts';
import { Journal } from './storage/journal.ts';
import { RecordStore } from './storage/record-store.ts';
import { provideServices, servicesOf } from './ui/contexts.ts';
import { Shell } from './ui/shell.ts';

/** Filled in by the build. */
declare const APP_VERSION: string;

async function main(): Promise<void> {
  const installer = new Installer();
  const changed = new Emitter();
  const redraw = (): void => changed.emit();
  const translator = new Translator(navigator.language, (language) => {
    applyLanguage(language, t.page);
    redraw();
  });
  const appearance = new Appearance(translator, page);
  const store = new RecordStore(
    new IndexedDatabase(),
    new Journal(() => localStorage),
    new BroadcastChannel('number-match'),
  );

  // The wording and the typeface load while storage is read.
  appearance
    .loadLanguage()
    .then(() => document.fonts.load('1em Rubik', `1 ${t.hint}`))
    .catch(doWithout);
  const app = await launch({
    store,
    changed,
    address: browserAddress,
    device,
    solver: ask,
    readText,
    random: Math.random,
    now: () => Date.now(),
  });
  const { profile, progress, faults } = app.parts;
  await appearance.follow(profile, faults);

  const sound = new Sound(Math.random);
  const updates: UpdateStatus = {};
  provideServices(document.body, {
    ...servicesOf(app),
    playSound: (effect) => sound.play(effect),
    device,
    installer,
    updates,
    version: APP_VERSION,
  });
  document.body.replaceChildren(new Shell());

  connectFeedback(app, progress, profile, sound, device);
  guardStorage(app, device, installer);
  changed.listen(keepScreenAwake(() => app.play.game.outcome === 'playing'));
  installer.changed.listen(redraw);
  window.addEventListener('languagechange', () => void appearance.loadLanguageOrReport(faults));
  onComingToFront(() => store.refresh());
  onComingToFront(() => progress.loadToday());

  await afterPaint();
  // None is needed for a first move. The last two are asked for again when they are.
  Promise.all([
    import('./ui/scenery/landscape.ts'),
    import('./ui/screens/ending/ending.ts'),
    import('./ui/coach/presenter.ts'),
  ]).catch(doWithout);
  progress.loadToday();

  const report = (news: UpdateStatus): void => {
    Object.assign(updates, news);
    if (news.offline === 'ready') app.tips.offer('offline');
    redraw();
  };
  await watchForUpdates(report, () => app.prepareToReload()).catch(doWithout);
}

/** The game is whole without its typeface or its landscape, and plays online without a service worker. */
function doWithout(): void {}

void main();
