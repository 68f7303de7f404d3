import { z } from 'zod';
import { SITE_ROLES } from '../access/roles.ts';
import { enumOf, id, idOf } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';

const role = enumOf('AudienceRole', SITE_ROLES, 'A site role that recipients hold.');

const MEANINGS = {
  institutionIds: 'Only people of any of these institutions.',
  roles: 'Only holders of any of these roles. None stands for people who hold no role.',
  communityIds: 'Only members of any of these communities. Everyone is in the global one.',
};

export const audienceInput = z.object({
  institutionIds: z
    .array(idOf('Institution'))
    .max(LIMITS.batchSize)
    .optional()
    .describe(MEANINGS.institutionIds),
  roles: z.array(role).max(LIMITS.batchSize).optional().describe(MEANINGS.roles),
  communityIds: z
    .array(idOf('Community'))
    .max(LIMITS.batchSize)
    .optional()
    .describe(MEANINGS.communityIds),
});

export type Audience = z.infer<typeof audienceInput>;

export const audienceSchema = z
  .object({
    institutionIds: z.array(id).describe(MEANINGS.institutionIds),
    roles: z.array(role).describe(MEANINGS.roles),
    communityIds: z.array(id).describe(MEANINGS.communityIds),
  })
  .meta({
    id: 'NewsletterAudience',
    description: 'Whom a newsletter is for. An empty list leaves nobody out.',
  });

export function audienceOf({
  institutionIds = [],
  roles = [],
  communityIds = [],
}: Audience): Required<Audience> {
  return { institutionIds, roles, communityIds };
}
