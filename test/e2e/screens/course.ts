import { mkdirSync } from 'node:fs';
import { test } from '@playwright/test';
import type { Visit } from './visit';

const PANEL = 'main > .learn';

export async function course(visit: Visit) {
  const { t } = visit;
  const page = await visit.launch();
  const panel = page.locator(PANEL);
  const toStep = (index: number) => panel.locator('header nav button').nth(index).click();
  const act = () => panel.locator('footer .main').click();
  async function openLesson(id: string) {
    await visit.command(`learn.open.${id}`);
    await page.locator(`article[data-place^="${id}/"]`).waitFor();
  }

  await visit.show('a lesson', 'html', panel.locator('article'));
  await toStep(4);
  await panel.getByRole('radio').first().check();
  await visit.show('a question', PANEL);
  await act();
  await visit.press('learn.skip');
  await visit.show('a prediction that was wrong', 'html', panel.getByText(t('learn.ask.wrong')));
  await toStep(5);
  await visit.press('learn.hint');
  await act();
  await visit.show('a goal that is not met');
  await toStep(6);
  await visit.show('the end of a lesson', PANEL, panel.getByRole('button', { name: t('code.same.title') }));
  await visit.press('code.same.title');
  await visit.showLayer('the code of a lesson');

  await openLesson('rabbitmqctl');
  await toStep(4);
  await visit.show('a canvas that is covered', 'main', page.getByText(t('canvas.cover.text')));
  await openLesson('vanishing-orders');
  await visit.press('timeline.pause');
  await visit.press('learn.incident.check');
  await visit.show('an incident');
  await visit.command('learn.present');
  await visit.show('presenter mode');
  await visit.command('learn.present');

  for (const name of ['map', 'confusions', 'glossary', 'teaching']) {
    await visit.command(`learn.${name}`);
    await visit.show(`the course: ${name}`, name === 'map' ? 'html' : PANEL, panel.getByRole('searchbox'));
  }
  const folder = test.info().outputPath('course');
  mkdirSync(folder);
  await page.getByLabel(t('course.teaching.path')).fill(folder);
  await page.keyboard.press('Enter');
  await page.getByLabel(t('course.teaching.id')).fill('welcome');
  await page.keyboard.press('Enter');
  await visit.show('the lessons of a teacher', PANEL, page.getByRole('group', { name: /welcome$/ }));
  await panel.getByRole('searchbox').fill('ack');
  await visit.show('a search of the course', PANEL);
}
