import { VISITOR } from '#domain/access/actor.ts';
import type { Translated } from '#domain/platform/translated.ts';
import { saveArticle } from '../features/articles/service.ts';
import { sendContactMessage } from '../features/contact/service.ts';
import { saveQuestion, saveTopic } from '../features/faq/service.ts';
import { updateSite } from '../features/site/service.ts';
import { ARTICLES, CONTACT_MESSAGES, FAQ } from './content/editorial.ts';
import type { Cast } from './people.ts';
import type { Stage } from './stage.ts';

const both = ([en, ro]: [string, string]): Translated => ({ en, ro });

export async function seedEditorial(stage: Stage, { accounts }: Cast): Promise<void> {
  const editor = accounts.CommunicationAdmin;
  const ctx = stage.as(editor, -40);
  for (const [place, [name, questions]] of FAQ.entries()) {
    const { id: topicId } = await saveTopic(ctx, { name: both(name), order: 10 * (place + 1) });
    for (const [index, [question, answer]] of questions.entries()) {
      await saveQuestion(ctx, {
        topicId,
        question: both(question),
        answer: both(answer),
        order: 10 * (index + 1),
      });
    }
  }
  for (const [index, [title, summary, body]] of ARTICLES.entries()) {
    await saveArticle(stage.as(editor, -2 - 7 * index), {
      title: both(title),
      summary: both(summary),
      body: both(body),
      isPublished: true,
    });
  }
  await updateSite(stage.as(accounts.Admin, -40), {
    expectedVersion: 1,
    fundingStatement: {
      en: 'Supported by the Demo Fund, which is invented. A real funder’s emblem and statement stand here.',
      ro: 'Cu sprijinul Fondului Demo, care este inventat. Aici apar emblema și declarația unui finanțator real.',
    },
  });
  for (const message of CONTACT_MESSAGES) {
    await sendContactMessage({ ...stage.as(editor, -1), actor: VISITOR }, message, { ip: 'demo' });
  }
}
