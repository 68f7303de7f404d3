import { z } from 'zod';
import { questionSchema, questionStage } from '../activities/questions.ts';
import { enrollmentSchema } from '../enrollments/contract.ts';
import { answersInput, enrollmentApplyInput } from '../enrollments/inputs.ts';
import { attachmentSchema } from '../files/contract.ts';
import { batchEndpoint, commandEndpoint, readEndpoint } from '../platform/endpoint.ts';
import { id, instant, versionedInput } from '../platform/fields.ts';

const answerParts = {
  values: z
    .array(z.string())
    .describe('The text, the choices, `true` or `false`, a date as YYYY-MM-DD, or a file’s name.'),
  file: attachmentSchema.nullable().describe('The file, where the question takes one.'),
};

export const answerSchema = z
  .object({ question: questionSchema.describe('As it was asked.'), ...answerParts })
  .meta({ id: 'Answer', description: 'An applicant’s answer to one question.' });
export type Answer = z.infer<typeof answerSchema>;

const answerSheetSchema = z.object({
  id: id.describe('The enrollment’s.'),
  answers: z
    .array(answerSchema)
    .describe('Those that the caller may read, in the order of the form.'),
});
export type AnswerSheet = z.infer<typeof answerSheetSchema>;

export const applicationDraftSchema = z
  .object({
    reason: z.string().nullable().describe('The reason so far.'),
    notes: z.string().nullable().describe('The notes so far.'),
    file: attachmentSchema.nullable().describe('The ZIP so far.'),
    answers: z
      .array(
        z
          .object({ key: z.string().describe('Its question’s key.'), ...answerParts })
          .meta({ id: 'DraftAnswer', description: 'An answer that has not been sent.' }),
      )
      .describe('The answers so far.'),
    savedAt: instant.describe('When it was last saved.'),
  })
  .meta({ id: 'ApplicationDraft', description: 'An application that only its author sees.' });
export type ApplicationDraft = z.infer<typeof applicationDraftSchema>;

export const draftInput = enrollmentApplyInput.omit({ acceptedTerms: true });

export const answerEditInput = versionedInput('Enrollment').extend({
  ...draftInput.pick({ reason: true, notes: true, fileId: true }).shape,
  stage: questionStage.describe(
    'Which questions are answered. The reason, notes and ZIP count only with Applying.',
  ),
  answers: answersInput.describe('An answer that is left out stays, and an empty one is cleared.'),
});

export const formEndpoints = {
  getByIds: batchEndpoint('Answers', answerSheetSchema),
  edit: commandEndpoint({
    path: '/api/Answers/Edit',
    summary:
      'Changes the caller’s application while nobody has judged it, or answers what is asked of those with a place.',
    access: 'signedIn',
    input: answerEditInput,
    output: enrollmentSchema,
  }),
  getDraft: readEndpoint({
    path: '/api/Answers/GetDraft',
    summary: 'The caller’s unsent application to an activity, or null.',
    access: 'signedIn',
    input: draftInput.pick({ activityId: true }),
    output: applicationDraftSchema.nullable(),
  }),
  saveDraft: commandEndpoint({
    path: '/api/Answers/SaveDraft',
    summary: 'Keeps an unfinished application, in place of the last one, until the caller applies.',
    access: 'signedIn',
    input: draftInput,
    output: applicationDraftSchema,
  }),
};
