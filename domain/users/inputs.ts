import { z } from 'zod';
import { asciiDomain } from '../platform/domain-names.ts';
import {
  clearable,
  dateInput,
  enumOf,
  idOf,
  keywordsInput,
  line,
  markdownText,
  versionedInput,
  webAddress,
} from '../platform/fields.ts';
import { UI_LANGUAGES } from '../platform/languages.ts';
import { LIMITS } from '../platform/limits.ts';
import { GENDERS, STUDY_LEVELS } from './vocabulary.ts';

export const uiLanguage = enumOf(
  'UiLanguage',
  UI_LANGUAGES,
  'A language of the interface and of mail.',
);
export const gender = enumOf('Gender', GENDERS, 'A person’s gender.');
export const studyLevel = enumOf(
  'StudyLevel',
  STUDY_LEVELS,
  'The degree that someone studies for.',
);

/** RFC 5322's dot-atom at a domain name. Zod's own pattern knows few of its characters. */
const ADDRESS =
  /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([a-z\d][a-z\d-]*\.)+([a-z]{2,}|xn--[a-z\d-]+)$/;

export const emailAddress = z
  .string()
  .trim()
  .toLowerCase()
  .max(LIMITS.email, { abort: true })
  .overwrite((address) => address.replace(/(?<=@)[^@]+$/, asciiDomain))
  .max(LIMITS.email, { abort: true })
  // As a function, because the pattern fits the stored spelling, and OpenAPI would apply it to the typed one.
  .check(z.stringFormat('email', (address) => ADDRESS.test(address)))
  .describe('An e-mail address. Case and surrounding spaces are ignored.');

export const personName = line(LIMITS.personName).min(1);
export const surname = line(LIMITS.personName).describe(
  'The family name. Empty for someone with one name.',
);
const phone = line(LIMITS.phone).regex(/^(\+?[\d ()./-]{3,})?$/);

export const userUpdateInput = versionedInput('User').extend({
  name: personName.optional().describe('The given name.'),
  surname: surname.optional().describe('The family name. Empty for someone with one name.'),
  academicTitle: clearable(line(LIMITS.personName)).describe('Such as Dr or Prof.'),
  description: clearable(markdownText(LIMITS.longText)).describe('About them.'),
  nationality: clearable(line(LIMITS.personName)).describe('Their nationality.'),
  externalInstitution: clearable(line(LIMITS.title.max)).describe(
    'Where they work or study, if not at a partner.',
  ),
  dateOfBirth: clearable(dateInput).describe('Their date of birth, which cannot be in the future.'),
  gender: gender.optional().describe('Their gender.'),
  areaOfInterest: clearable(line(LIMITS.shortText)).describe('What they work on or care about.'),
  keywords: keywordsInput.describe('Their interests, as keywords.'),
  cvLink: clearable(webAddress).describe('An http or https address of their CV.'),
  avatarId: clearable(idOf('File')).describe('An uploaded image.'),
  phone: clearable(phone).describe('Their phone number.'),
  studyLevel: clearable(studyLevel).describe('What they study for.'),
  studentNumber: clearable(line(LIMITS.shortText)).describe(
    'Their student number. One that is changed is no longer verified.',
  ),
  isProfilePublic: z
    .boolean()
    .optional()
    .describe('Whether others see more than name and institution.'),
  sendNotifications: z.boolean().optional().describe('Whether notifications are also mailed.'),
});
