import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LESSON_IDS, LESSONS, lessonsOf, type LessonId } from '../../../game/lessons.ts';
import { t } from '../../../i18n/locale.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { icon } from '../../icons.ts';
import { backButton } from '../../parts/back-button.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import './styles.ts';

/** The list of lessons. */
@customElement('nm-learn')
export class Learn extends View {
  @service('screens') screens!: Services['screens'];
  @service('profile') profile!: Services['profile'];

  protected override render(): TemplateResult {
    const others = LESSON_IDS.filter((id) => LESSONS[id].rules !== 'classic');
    const groups = [
      [t.learn.basics, lessonsOf('basics')],
      [t.learn.ideas, lessonsOf('ideas')],
      [t.learn.habits, lessonsOf('habits')],
      [t.learn.otherModes, others],
    ] as const;
    const lists = groups.map(
      ([name, lessons]) =>
        html`<section class="course">
          <h3>${name}</h3>
          ${lessons.map((lesson) => this.renderLesson(lesson))}
        </section>`,
    );
    return dialog(t.titles.learn, lists, { before: backButton(this.screens) });
  }

  private renderLesson(lesson: LessonId): TemplateResult {
    const [title] = t.lessons[lesson];
    const isDone = this.profile.lessons.includes(lesson);
    return html`<button
      class=${isDone ? 'done' : ''}
      data-mode=${LESSONS[lesson].rules}
      aria-label=${isDone ? t.learn.done(title) : title}
      @click=${() => this.screens.show({ name: 'lesson', lesson })}
    >
      ${icon(isDone ? 'tick' : 'next')}${title}
    </button>`;
  }
}
