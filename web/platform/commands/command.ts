/* oxlint-disable relay/unused-fields -- the problems go to their fields as a whole. */
import { commitLocalUpdate, commitMutation, graphql } from 'react-relay';
import type { IEnvironment, MutationConfig } from 'relay-runtime';

/** Every command's payload spreads this, with `@relay(mask: false)`. */
export const commandErrors = graphql`
  fragment command_errors on MutationPayload {
    userErrors {
      code
      field
      params
    }
  }
`;

/** A mutation with one root field and an `$input`, whose payload spreads `command_errors`. */
export interface Command {
  variables: { input: object };
  response: Record<string, { readonly userErrors?: readonly object[] } | null | undefined>;
}

export type PayloadOf<Of extends Command> = NonNullable<Of['response'][keyof Of['response']]>;

/** Resolves to the payload, and rejects when the request failed as a whole. */
export async function commitCommand<Of extends Command>(
  environment: IEnvironment,
  config: MutationConfig<Of>,
): Promise<PayloadOf<Of>> {
  try {
    const response = await new Promise<Of['response']>((onCompleted, onError) => {
      commitMutation<Of>(environment, { ...config, onCompleted, onError });
    });
    return Object.values(response)[0] as PayloadOf<Of>;
  } finally {
    // Any list may have changed, even if the answer was lost. A refusal can mean stale data too.
    commitLocalUpdate(environment, (store) => store.invalidateStore());
  }
}
