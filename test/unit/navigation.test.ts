import { expect, test } from 'vitest';
import { modePlace } from '../../src/app/routing/place.ts';
import { LOSS, MemoryAddress, playAll, settle, WIN, World } from './world.ts';

const where = (app) => [app.play.place.mode, app.navigation.screen?.name];

async function back(app, count = 1) {
  app.address.back(count);
  await settle();
}

test('Back closes one screen at a time, and leaves the game and its selection alone', async () => {
  const app = await new World().tab('#mode=ten');
  const { play } = app;
  play.pick(2);
  app.navigation.show({ name: 'home' });
  app.navigation.show({ name: 'statistics' });
  await back(app);
  expect(where(app)).toEqual(['ten', 'home']);
  await back(app);
  expect([...where(app), app.play === play, play.selected]).toEqual(['ten', undefined, true, 2]);
  await back(app, -1);
  expect(where(app)).toEqual(['ten', 'home']);
});

test('closing screens leaves no entry behind, however quickly the next one opens', async () => {
  const app = await new World().tab();
  app.navigation.show({ name: 'home' });
  app.navigation.show({ name: 'statistics' });
  app.navigation.dismiss();
  app.navigation.show({ name: 'settings' });
  await settle();
  expect([app.address.index, ...where(app)]).toEqual([1, 'classic', 'settings']);
  app.navigation.dismiss();
  await settle();
  expect(app.address.index).toBe(0);
});

test('after levels played in a row, one Back returns to the mode before', async () => {
  const app = await new World().tab();
  app.navigation.show({ name: 'home' });
  await app.goTo(modePlace('ten'));
  playAll(app, ...WIN);
  expect(where(app)).toEqual(['ten', 'ending']);
  for (const puzzle of ['2', '3']) await app.goToAfresh({ kind: 'level', mode: 'ten', puzzle });
  await settle();
  expect(app.address.hash).toBe('#mode=ten&level=3');
  await back(app);
  expect([app.address.index, ...where(app)]).toEqual([0, 'classic', undefined]);
});

test('Back leads from the review to the ending, and is not held up by it on the way past', async () => {
  const app = await new World().tab('#mode=ten');
  playAll(app, ...LOSS);
  app.navigation.show({ name: 'review' });
  await back(app);
  expect(where(app)).toEqual(['ten', 'ending']);
  await app.goTo(modePlace('classic'));
  await settle();
  await back(app);
  expect([app.address.index, ...where(app)]).toEqual([0, 'ten', undefined]);
});

test('a reload with a screen open lands on the board, with no entry left over', async () => {
  const world = new World();
  const { navigation, address } = await world.tab('#mode=ten');
  navigation.show({ name: 'settings' });
  const app = await world.tab('', { address });
  expect([address.index, ...where(app)]).toEqual([0, 'ten', undefined]);
});

test('Back past the welcome counts as having seen it', async () => {
  const app = await new World().tab('', { isWelcomed: false });
  expect(where(app)).toEqual(['classic', 'welcome']);
  await back(app);
  expect([app.profile.settings.welcomed, app.navigation.screen]).toEqual([true, undefined]);
});

test('Forward does not bring back an ending that has been undone', async () => {
  const app = await new World().tab('#mode=ten');
  playAll(app, ...LOSS);
  app.play.undo();
  await settle();
  await back(app, -1);
  expect([app.address.index, ...where(app)]).toEqual([0, 'ten', undefined]);
});

/** Like a browser's, it wants a gesture before a push. */
class StrictAddress extends MemoryAddress {
  awaitsGesture = true;

  listen(onTravel, onGesture) {
    super.listen(onTravel);
    this.touch = () => {
      this.awaitsGesture = false;
      onGesture();
    };
  }
}

test('the welcome gets its entry at the first gesture, and Back then closes it', async () => {
  const app = await new World().tab('', { address: new StrictAddress(), isWelcomed: false });
  expect([app.address.entries.length, ...where(app)]).toEqual([1, 'classic', 'welcome']);
  app.address.touch();
  await back(app);
  expect([app.address.index, ...where(app)]).toEqual([0, 'classic', undefined]);
});

test('Back onto a finished game leaves the way Forward', async () => {
  const app = await new World().tab('#mode=ten', { address: new StrictAddress('#mode=ten') });
  app.address.touch();
  playAll(app, ...LOSS);
  await app.goTo(modePlace('classic'));
  await settle();
  app.address.awaitsGesture = true;
  await back(app);
  await back(app, -1);
  expect(where(app)).toEqual(['classic', undefined]);
});
