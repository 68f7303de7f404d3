import { findBranding } from '#api/platform/branding/queries.ts';
import { rawRoute } from '#api/platform/http/route.ts';
import { UI_LANGUAGES } from '#domain/platform/languages.ts';
import { after, DAY } from '#domain/platform/time.ts';

const PATH = '/.well-known/security.txt';

const mailto = (address: string): string =>
  `mailto:${encodeURIComponent(address).replace('%40', '@')}`;

export const securityTxt = rawRoute({
  method: 'GET',
  path: PATH,
  summary: 'Where to report a weakness, as RFC 9116 has it.',
  access: 'public',
  produces: 'text/plain; charset=utf-8',
  async handle({ db, config, clock }) {
    const address = config.securityEmail ?? (await findBranding(db, config)).supportEmail;
    return [
      `Contact: ${address ? mailto(address) : `${config.publicUrl}/contact`}`,
      `Expires: ${after(clock.now(), 180 * DAY)}`,
      `Preferred-Languages: ${UI_LANGUAGES.join(', ')}`,
      `Canonical: ${config.publicUrl}${PATH}`,
      '',
    ].join('\n');
  },
});
