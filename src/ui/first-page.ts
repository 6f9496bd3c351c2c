import { html, render } from 'lit';
import type { FirstGame } from '../app/first-game.ts';
import { helpDialog } from './dialogs/help-dialog.ts';
import { page } from './page.ts';

/**
 * Draws a first game in the shell, before the shell's own code has arrived. They use the same
 * templates, so the board and the welcome keep their elements, and the focus, when it takes over.
 */
export function drawFirstPage(first: FirstGame, loadFailed: boolean): void {
  const shell = document.querySelector<HTMLElement>('nm-shell')!;
  const { welcomed } = first.settings;
  const content = page({
    play: first,
    loadFailed,
    // Empty, but as tall as they will be, so that the board never moves.
    above: html`<div class="tools"></div>
      <div class="stats"></div>`,
    below: html`<div class="notice"></div>
      <div class="actions major"></div>`,
    other: welcomed ? undefined : helpDialog('classic', first),
  });
  render(content, shell);
  if (welcomed) shell.querySelector<HTMLElement>('nm-board')!.focus();
}
