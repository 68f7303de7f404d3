import { z } from 'zod';
import { clearable, distinctList, enumOf, line, setOf, text } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { hasChoices, QUESTION_KINDS, QUESTION_STAGES } from './vocabulary.ts';

const kind = enumOf('QuestionKind', QUESTION_KINDS, 'What a question takes for an answer.');
export const questionStage = enumOf('QuestionStage', QUESTION_STAGES, 'When a question is asked.');

export const questionSchema = z
  .object({
    key: z.string().describe('Names it within its form, and stays when it is reworded.'),
    kind: kind.describe('What it takes for an answer.'),
    label: z.string().describe('What is asked.'),
    help: z.string().nullable().describe('What else the applicant should know to answer.'),
    choices: z.array(z.string()).describe('What there is to choose from. Empty for other kinds.'),
    isRequired: z.boolean().describe('Whether it must be answered.'),
    stage: questionStage.describe('When it is asked.'),
    isSensitive: z.boolean().describe('Whether only the organisers read its answers.'),
  })
  .meta({ id: 'Question', description: 'A question of an application form.' });

export type Question = z.infer<typeof questionSchema>;

export const questionKeyInput = z
  .string()
  .max(LIMITS.form.key)
  .regex(/^[\w-]+$/);

const questionInput = z
  .object({
    key: questionKeyInput.describe(
      'Letters, digits, `_` and `-` that name it within the form. Answers stay with it.',
    ),
    kind: kind.describe('What it takes for an answer.'),
    label: line(LIMITS.shortText).min(1).describe('What is asked.'),
    help: clearable(text(LIMITS.note)).describe('What else the applicant should know to answer.'),
    choices: setOf(line(LIMITS.title.max).min(1), LIMITS.form.choices).describe(
      'What there is to choose from.',
    ),
    isRequired: z.boolean().optional().describe('False by default.'),
    stage: questionStage.optional().describe('Applying by default.'),
    isSensitive: z.boolean().optional().describe('Whether only the organisers read its answers.'),
  })
  .superRefine((question, context) => {
    if (hasChoices(question.kind) && !question.choices?.length)
      context.addIssue({ code: 'custom', path: ['choices'], input: null });
  })
  .meta({ id: 'QuestionDraft', description: 'A question, as its author writes it.' })
  .transform(
    ({
      help = null,
      choices = [],
      isRequired = false,
      stage = 'Applying',
      isSensitive = false,
      ...rest
    }): Question => ({
      ...rest,
      help,
      choices: hasChoices(rest.kind) ? choices : [],
      isRequired,
      stage,
      isSensitive,
    }),
  );

export const questionsInput = distinctList(questionInput, {
  by: 'key',
  max: LIMITS.form.questions,
});
