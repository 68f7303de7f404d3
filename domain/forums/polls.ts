import { z } from 'zod';
import { type Problem, problem } from '../platform/errors.ts';
import { clearable, instant, instantInput, line } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { failsWith } from '../platform/validation.ts';

const { choices, choiceLength, namedVoters } = LIMITS.poll;

export const pollInput = z
  .object({
    choices: z
      .array(line(choiceLength).min(1))
      .max(choices)
      .refine((given) => given.length >= 2, failsWith('TOO_FEW_CHOICES'))
      .refine((given) => new Set(given).size === given.length, failsWith('LISTED_TWICE'))
      .readonly()
      .describe('What can be chosen. The post’s title is the question.'),
    allowsSeveral: z.boolean().optional().describe('Whether a vote may hold several choices.'),
    isAnonymous: z.boolean().optional().describe('Whether nobody is shown who chose what.'),
    closesAt: clearable(instantInput).describe('When voting ends, which must be in the future.'),
  })
  .meta({ id: 'PollInput', description: 'A poll, whose choices cannot be changed afterwards.' });

const pollChoiceSchema = z
  .object({
    label: z.string().describe('What it says.'),
    voteCount: z.int().describe('How many have chosen it.'),
    viewerChose: z.boolean().describe('Whether the caller has.'),
    voterNames: z
      .array(z.string())
      .nullable()
      .describe(
        `The first ${namedVoters} of them by name, for those who may write in the forum. Null in an anonymous poll.`,
      ),
  })
  .meta({
    id: 'PollChoice',
    description: 'A choice of a poll, which a vote names by its position.',
  });

export const pollSchema = z
  .object({
    choices: z.array(pollChoiceSchema).describe('In their order.'),
    allowsSeveral: z.boolean().describe('Whether a vote may hold several choices.'),
    isAnonymous: z.boolean().describe('Whether nobody is shown who chose what.'),
    closesAt: instant.nullable().describe('When voting ends or ended.'),
    isClosed: z.boolean().describe('Whether that time has passed.'),
    voterCount: z.int().describe('How many people have voted.'),
  })
  .meta({ id: 'Poll', description: 'A vote on a post’s question.' });

export type Poll = z.infer<typeof pollSchema>;

export function ballotProblems(poll: Poll, chosen: readonly number[]): Problem[] {
  if (chosen.some((position) => position >= poll.choices.length))
    return [problem('INVALID_VALUE', 'choices')];
  return chosen.length > 1 && !poll.allowsSeveral ? [problem('ONE_CHOICE_ONLY', 'choices')] : [];
}
