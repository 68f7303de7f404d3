import { z } from 'zod';
import { batchEndpoint, commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { id, idOf, line, markdownText, titleInput, version } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { savingInput } from '../platform/saving.ts';
import { translatedInput, translatedMarkdown, translatedText } from '../platform/translated.ts';

const order = z.int().describe('Lower numbers come first.');
const orderInput = order.min(0).max(LIMITS.faq.order).describe('Lower numbers come first.');

const questionSchema = z
  .object({
    id,
    version,
    order,
    question: translatedText.describe('What is asked.'),
    answer: translatedMarkdown.describe('The answer.'),
  })
  .meta({ id: 'FaqQuestion', description: 'A frequently asked question.' });

export const faqTopicSchema = z
  .object({
    id,
    version,
    order,
    name: translatedText.describe('Its heading.'),
    questions: z.array(questionSchema).describe('Its questions, in order.'),
  })
  .meta({ id: 'FaqTopic', description: 'A section of the FAQ.' });

export type FaqTopic = z.infer<typeof faqTopicSchema>;
export type FaqQuestion = z.infer<typeof questionSchema>;

export const faqEndpoints = {
  getTopics: batchEndpoint('FaqTopics', faqTopicSchema),
  getQuestions: batchEndpoint('FaqQuestions', questionSchema),
  get: readEndpoint({
    path: '/api/Faq/Get',
    summary: 'The whole FAQ, in order.',
    access: 'public',
    input: z.object({}),
    output: z.array(faqTopicSchema),
  }),
  saveTopic: commandEndpoint({
    path: '/api/FaqTopics/Save',
    summary: 'Makes or replaces a topic of the FAQ.',
    access: 'signedIn',
    input: savingInput('FaqTopic').extend({
      name: translatedInput('FaqTopicName', titleInput).describe('Its heading.'),
      order: orderInput,
    }),
    output: faqTopicSchema,
  }),
  deleteTopic: commandEndpoint({
    path: '/api/FaqTopics/Delete',
    summary: 'Deletes a topic with its questions.',
    access: 'signedIn',
    input: z.object({ id: idOf('FaqTopic').describe('The topic.') }),
    output: nothing,
  }),
  saveQuestion: commandEndpoint({
    path: '/api/FaqQuestions/Save',
    summary: 'Makes or replaces a question of the FAQ.',
    access: 'signedIn',
    input: savingInput('FaqQuestion').extend({
      topicId: idOf('FaqTopic').describe('The topic that it stands under.'),
      question: translatedInput('FaqQuestionText', line(LIMITS.shortText).min(1)).describe(
        'What is asked.',
      ),
      answer: translatedInput('FaqAnswer', markdownText(LIMITS.note).min(1)).describe(
        'The answer.',
      ),
      order: orderInput,
    }),
    output: questionSchema,
  }),
  deleteQuestion: commandEndpoint({
    path: '/api/FaqQuestions/Delete',
    summary: 'Deletes a question.',
    access: 'signedIn',
    input: z.object({ id: idOf('FaqQuestion').describe('The question.') }),
    output: nothing,
  }),
};
