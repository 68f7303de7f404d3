import { z } from 'zod';
import {
  clearable,
  dateInput,
  enumOf,
  idOf,
  keywordsInput,
  line,
  setOf,
  markdownText,
  searchWordsInput,
  text,
  titleInput,
  versionedInput,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { sdg } from '../sdgs/contract.ts';

export const badgeDraftInput = z.object({
  name: titleInput.describe('The name of the achievement.'),
  description: clearable(text(LIMITS.longText)).describe('What its holder has achieved.'),
  criteria: clearable(markdownText(LIMITS.note)).describe('What it takes to earn it.'),
  assessment: clearable(line(LIMITS.shortText)).describe('How the learning is assessed.'),
  qualityAssurance: clearable(line(LIMITS.shortText)).describe('What assures its quality.'),
  tags: keywordsInput.describe('Skills and topics.'),
  imageId: clearable(idOf('File')).describe('An uploaded image. Without one, an emblem is drawn.'),
  canExpire: z.boolean().optional().describe('Whether its assertions end on `expiryDate`.'),
  expiryDate: clearable(dateInput).describe('The last day on which its assertions are valid.'),
  submitForApproval: z
    .boolean()
    .optional()
    .describe('Also submit it. Nothing is saved if it is incomplete.'),
});

export const badgeCreateInput = badgeDraftInput.extend({
  activityId: idOf('Activity').describe('The activity that awards it.'),
});

export const badgeUpdateInput = badgeDraftInput.partial().extend(versionedInput('Badge').shape);

export const badgeAmendInput = badgeUpdateInput.omit({ submitForApproval: true });

export const badgeRejectInput = versionedInput('Badge').extend({
  reason: text(LIMITS.note).min(1).describe('What the organisers should change.'),
});

export const badgeFilter = z
  .object({
    scope: enumOf(
      'BadgeScope',
      ['Catalogue', 'AwaitingReview'],
      'Catalogue: approved badges of approved activities. AwaitingReview: those that, or whose amendments, wait for the caller’s decision.',
    )
      .optional()
      .describe('Which badges to start from. Catalogue by default.'),
    titlePattern: searchWordsInput('name'),
    communityId: idOf('Community').optional().describe('Of an activity in this community.'),
    providerId: idOf('Institution').optional().describe('Of an activity of this institution.'),
    sDGs: setOf(sdg).describe('Of an activity that serves any of these goals.'),
  })
  .meta({ id: 'BadgeFilter', description: 'Narrows a list of badges. All parts must hold.' });

export type BadgeFilter = z.infer<typeof badgeFilter>;
