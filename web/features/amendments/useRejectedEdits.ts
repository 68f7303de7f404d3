import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { z } from 'zod';
import type { FieldValue } from '#domain/amendments/changes.ts';
import type { useRejectedEdits_amendment$key } from '#web/__generated__/useRejectedEdits_amendment.graphql.ts';
import type { Resumed } from '#web/platform/commands/useDraft.ts';

const fragment = graphql`
  fragment useRejectedEdits_amendment on Amendment {
    status
    rejectionReason
    changes {
      field
      after
    }
  }
`;

function parsed(text: string): FieldValue {
  try {
    return JSON.parse(text) as FieldValue;
  } catch {
    return text;
  }
}

/** An amendment gives every value as a list of texts. The field's rule tells which reading is meant. */
function valueOf(texts: readonly string[], rule?: z.ZodType): FieldValue | undefined {
  const [first] = texts;
  const readings =
    first === undefined ? [texts, null, ''] : [texts, first, parsed(first), texts.map(parsed)];
  return readings.find((reading) => rule?.safeParse(reading).success);
}

/** What a rejected amendment proposed, for the next one to start from. */
export function useRejectedEdits(
  amendment: useRejectedEdits_amendment$key | null | undefined,
  { shape }: { shape: Record<string, z.ZodType> },
): Resumed | undefined {
  const { t } = useTranslation();
  const data = useFragment(fragment, amendment);
  if (data?.status !== 'Rejected') return undefined;
  const edits = data.changes.flatMap(({ field, after: texts }) => {
    const after = valueOf(texts, shape[field]);
    return after === undefined ? [] : [{ field, after }];
  });
  return { edits, notice: t('unsaved.rejectedAmendment', { reason: data.rejectionReason }) };
}
