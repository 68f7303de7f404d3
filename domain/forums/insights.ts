import { z } from 'zod';
import { RECENT_DAYS } from '../communities/vocabulary.ts';
import { readEndpoint } from '../platform/endpoint.ts';
import { id, instant } from '../platform/fields.ts';
import { userSchema } from '../users/contract.ts';

/** How many people each list of the insights names. */
export const NAMED_IN_INSIGHTS = 10;

const newMember = z
  .object({
    user: userSchema.describe('The person.'),
    joinedAt: instant.describe('When they joined, or asked to.'),
  })
  .meta({ id: 'NewMember', description: 'Someone who has joined lately.' });

const activeMember = z
  .object({
    user: userSchema.describe('The person.'),
    messageCount: z.int().describe('How many posts and comments they have written lately.'),
  })
  .meta({ id: 'ActiveMember', description: 'A member who has written lately.' });

export const insightsSchema = z
  .object({
    newMemberCount: z.int().describe('How many of its members joined in that time.'),
    newMembers: z.array(newMember).describe(`The ${NAMED_IN_INSIGHTS} latest.`),
    activeMemberCount: z.int().describe('How many of its members wrote in that time.'),
    activeMembers: z.array(activeMember).describe(`The ${NAMED_IN_INSIGHTS} who wrote most.`),
    usedMegabytes: z.number().describe('How much its files take.'),
    maxMegabytes: z.int().describe('How much they may take.'),
  })
  .meta({
    id: 'CommunityInsights',
    description: `How a community has fared in the last ${RECENT_DAYS} days.`,
  });

export type Insights = z.infer<typeof insightsSchema>;

export const insightsEndpoint = readEndpoint({
  path: '/api/Communities/GetInsights',
  summary:
    'A community’s new and active members and its storage, for its Owners. Null for anyone else.',
  access: 'signedIn',
  input: z.object({ communityId: id.regex(/^\w{1,64}$/).describe('The community.') }),
  output: insightsSchema.nullable(),
});
