import { z } from 'zod';
import { asciiDomain } from '../platform/domain-names.ts';
import {
  clearable,
  idOf,
  line,
  setOf,
  timeZoneInput,
  titleInput,
  versionedInput,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { failsWith } from '../platform/validation.ts';
import { isCountry } from './countries.ts';

const domain = line(LIMITS.email).toLowerCase().overwrite(asciiDomain).regex(z.regexes.domain);

export const institutionCreateInput = z.object({
  name: titleInput.describe('Its official name.'),
  domain: domain.describe('The main domain of its e-mail addresses. Subdomains count too.'),
  additionalKnownDomains: setOf(domain).describe('Its other e-mail domains.'),
  city: line(LIMITS.title.max).min(1).describe('The city of its main campus.'),
  country: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^[A-Z]{2}$/, { abort: true })
    .refine(isCountry, failsWith('UNKNOWN_COUNTRY'))
    .describe('An ISO 3166-1 alpha-2 code.'),
  latitude: z.number().min(-90).max(90).describe('In degrees north.'),
  longitude: z.number().min(-180).max(180).describe('In degrees east.'),
  timeZone: timeZoneInput.describe('The IANA time zone that its activities use by default.'),
  logoId: clearable(idOf('File')).describe('An uploaded image.'),
});

export const institutionUpdateInput = versionedInput('Institution').extend(
  institutionCreateInput.partial().shape,
);
