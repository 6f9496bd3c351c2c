import { expect, test } from 'vitest';
import { en } from '../english.ts';
import { useCatalogue } from '../../src/i18n/locale.ts';
import { currentNotice } from '../../src/ui/game/notices.ts';
import { dealOdd, LOSS, loseGame, playAll, playAny, World } from './world.ts';

async function sourcesAt(hash, others = {}) {
  const app = await new World().tab(hash);
  const { profile, progress, navigation: screens } = app;
  return {
    app,
    screens,
    profile,
    progress,
    now: () => 0,
    installer: {},
    updates: {},
    ...others,
  };
}

const said = (sources) => {
  const { text, actions = [] } = currentNotice(sources);
  return [text, actions[0]?.label];
};

test('a mode’s tip stands until the first move', async () => {
  const sources = await sourcesAt('#mode=ten');
  expect(said(sources)).toEqual([en.modes.tips.ten, 'Learn']);
  playAll(sources.app, [0, 3]);
  expect(said(sources)).toEqual(['', undefined]);
});

test('an ending outranks an update, and leads to its result', async () => {
  const sources = await sourcesAt('#mode=ten', { updates: { accept() {} } });
  expect(said(sources)).toEqual(['A new version is ready.', 'Update']);
  playAll(sources.app, ...LOSS);
  sources.screens.dismiss();
  expect(said(sources)).toEqual(['Deadlock.', 'Show result']);
  currentNotice(sources).actions[0].run();
  expect(sources.screens.screen.name).toBe('ending');
});

test('a reply leaves the offer to bring a game back standing', async () => {
  const sources = await sourcesAt('#mode=ten', { reply: 'Copied.' });
  playAll(sources.app, [0, 3]);
  sources.app.play.restart();
  expect(said(sources)).toEqual(['Copied.', 'Bring back last game']);
});

test('being ready offline is announced once, when it is true and would be seen', async () => {
  const sources = await sourcesAt('#mode=ten');
  const { app, screens, profile } = sources;
  const isAnnounced = () => said(sources)[0].includes('Ready to play offline.');
  expect(isAnnounced()).toBe(false);
  screens.show({ name: 'settings' });
  app.tips.offer('offline');
  expect([isAnnounced(), profile.settings.toldOffline]).toEqual([false, false]);
  screens.dismiss();
  expect([isAnnounced(), profile.settings.toldOffline]).toEqual([true, true]);
  playAll(app, [0, 3]);
  app.tips.offer('offline');
  expect(isAnnounced()).toBe(false);
});

test.each([
  ['prompt', 'Install'],
  ['shareMenu', 'Install'],
  ['browserMenu', undefined],
])('where installing is by %s, being ready offline comes with %s', async (route, label) => {
  const sources = await sourcesAt('#mode=classic', { installer: { route } });
  sources.app.tips.offer('offline');
  expect(said(sources)[1]).toBe(label);
});

test('wording is looked up as it is drawn', async () => {
  const sources = await sourcesAt('', { updates: { accept() {} } });
  useCatalogue('en', { ...en, notices: { ...en.notices, update: 'Swapped' } });
  expect(said(sources)[1]).toBe('Swapped');
  useCatalogue('en', en);
});

test.each([
  [playAny, 'Your last game is put aside.'],
  [loseGame, 'This is a new game.'],
])('only a game that is under way is said to be put aside (%#)', async (use, text) => {
  const sources = await sourcesAt('');
  dealOdd(sources.app);
  use(sources.app);
  sources.app.play.restart();
  expect(said(sources)).toEqual([text, 'Bring back last game']);
});

test('a newcomer to 1 to 19 is offered a lesson with its own rules', async () => {
  const sources = await sourcesAt('#mode=paper');
  currentNotice(sources).actions[0].run();
  const { lesson, play } = sources.app;
  expect([lesson.game.rules.id, play.place.mode]).toEqual(['paper', 'paper']);
});
