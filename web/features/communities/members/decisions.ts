import { graphql } from 'react-relay';
import type { MembershipDecision } from '#domain/communities/vocabulary.ts';

export const decideMutation = graphql`
  mutation decisionsMutation($input: MembershipsDecideInput!) {
    membershipsDecide(input: $input) {
      outcome {
        rows {
          itemId
          error {
            code
            params
          }
        }
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

/** Those that take something away, and so ask first. */
export function isHarsh(decision: MembershipDecision): decision is 'Decline' | 'Remove' | 'Ban' {
  return decision !== 'Accept' && decision !== 'Unban';
}
