import {
  browserSupportsWebAuthn,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  startAuthentication,
  startRegistration,
} from '@simplewebauthn/browser';
import i18next from 'i18next';
import { fetchQuery, graphql } from 'react-relay';
import type { IEnvironment } from 'relay-runtime';
import type { ceremoniesQuery } from '#web/__generated__/ceremoniesQuery.graphql.ts';

const query = graphql`
  query ceremoniesQuery {
    passkeyChallenge @required(action: THROW) {
      options
      origin
    }
  }
`;

interface Challenge {
  options: string;
  origin: string;
}

/** The browser's answer, or why there is none, in the user's words. */
type Outcome = { response: string } | { failure: string };

async function perform(
  { options, origin }: Challenge,
  ask: (options: unknown) => Promise<object>,
): Promise<Outcome> {
  const t = i18next.getFixedT(null, 'accounts');
  if (origin !== location.origin) return { failure: t('passkey.elsewhere', { origin }) };
  if (!browserSupportsWebAuthn()) return { failure: t('passkey.unsupported') };
  try {
    return { response: JSON.stringify(await ask(JSON.parse(options))) };
  } catch (error) {
    // Browsers do not say whether the user cancelled or has no passkey.
    return {
      failure: t(
        (error as Error).name === 'InvalidStateError' ? 'passkey.known' : 'passkey.cancelled',
      ),
    };
  }
}

export function makePasskey(challenge: Challenge): Promise<Outcome> {
  return perform(challenge, (options) =>
    startRegistration({ optionsJSON: options as PublicKeyCredentialCreationOptionsJSON }),
  );
}

export async function showPasskey(environment: IEnvironment): Promise<Outcome> {
  const data = await fetchQuery<ceremoniesQuery>(environment, query, {}).toPromise();
  const { options = '', origin = '' } = data?.passkeyChallenge ?? {};
  return perform({ options, origin }, (given) =>
    startAuthentication({ optionsJSON: given as PublicKeyCredentialRequestOptionsJSON }),
  );
}
