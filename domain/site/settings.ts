import { z } from 'zod';
import { clearable, idOf, line, titleInput } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { translatedInput } from '../platform/translated.ts';
import { failsWith } from '../platform/validation.ts';
import { emailAddress } from '../users/inputs.ts';

/** Whether white text on the colour has the 4.5:1 contrast that WCAG asks for. */
function carriesWhiteText(colour: string): boolean {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const value = Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
  return 1.05 / (luminance + 0.05) >= 4.5;
}

export const colourInput = z
  .string()
  .trim()
  .refine(
    (colour) => /^#[\da-f]{6}$/i.test(colour) && carriesWhiteText(colour),
    failsWith('COLOUR_UNREADABLE'),
  );

export const siteUpdateInput = z.object({
  expectedVersion: z.int32().describe('The version that the caller saw.'),
  name: titleInput.optional().describe('The name of the alliance, on pages and in mail.'),
  logoId: clearable(idOf('File')).describe('An uploaded image. Null restores the standard one.'),
  colour: colourInput
    .optional()
    .describe('The main colour, as `#2f43c4`. It must be dark enough for white text.'),
  supportEmail: emailAddress
    .nullish()
    .describe('Where users can write for help. Null restores `SUPPORT_EMAIL`.'),
  hasBanner: z.boolean().optional().describe('Whether visitors are greeted by the banner.'),
  banner: translatedInput('BannerText', line(LIMITS.shortText))
    .optional()
    .describe('Its words. An empty text gives the standard ones.'),
  funderEmblemId: clearable(idOf('File')).describe('An uploaded image of the funder’s emblem.'),
  fundingStatement: translatedInput('FundingStatement', line(LIMITS.fundingStatement))
    .optional()
    .describe('What the funder asks to be said. It may be empty.'),
});
