import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { OFFER_FIELDS } from '#domain/activities/offer-fields.ts';
import {
  ACTIVITY_LANGUAGES,
  APPLICATION_FLOWS,
  OFFER_TYPES,
  PARTICIPATION_MODES,
  TARGET_USERS,
} from '#domain/activities/vocabulary.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import type { ActivityFields_query$key } from '#web/__generated__/ActivityFields_query.graphql.ts';
import type activities from '#web/public/locales/en/activities.json';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import type { FieldProps } from '#web/ui/form/useField.ts';
import { type Option, useLabels } from '#web/ui/options.ts';
import { Columns, Panel } from '#web/ui/Panel.tsx';

const fragment = graphql`
  fragment ActivityFields_query on Query {
    hosts: communities(first: 100, filter: { scope: ActivityHosts }) @required(action: THROW) {
      nodes {
        id
        name
      }
    }
    institutions(first: 100) @required(action: THROW) {
      nodes {
        id
        name
      }
    }
  }
`;

const namedOptions = (items: readonly { id: string; name: string }[]): Option[] =>
  items.map(({ id, name }) => ({ value: id, label: name }));

const TIME_ZONES = Intl.supportedValuesOf('timeZone').map((zone) => ({ value: zone, label: zone }));

export function ActivityFields({
  query,
  asksForProvider,
}: {
  query: ActivityFields_query$key;
  asksForProvider?: boolean;
}): ReactNode {
  const { t } = useTranslation('activities');
  const { options } = useLabels();
  const { hosts, institutions } = useFragment(fragment, query);
  const field = (name: keyof (typeof activities)['fields']): FieldProps => ({
    name,
    label: t(`fields.${name}`),
  });

  return (
    <>
      <Panel title={t('editor.what')}>
        <TextInput {...field('title')} required />
        <Columns>
          <ChoiceInput {...field('communityId')} options={namedOptions(hosts.nodes)} required />
          <ChoiceInput
            {...field('offerType')}
            options={options('offerType', OFFER_TYPES)}
            required
          />
        </Columns>
        <TextInput {...field('shortDescription')} rows={2} required />
        <MarkdownInput {...field('description')} rows={6} required />
        <ChoiceInput
          {...field('sdgs')}
          options={options('sdg', SDGS)}
          hint={t('editor.sdgsHint')}
          required
        />
        <Columns>
          <ChoiceInput {...field('offerFields')} options={options('offerField', OFFER_FIELDS)} />
          <ChoiceInput {...field('keywords')} hint={t('editor.keywordsHint')} />
        </Columns>
        <Columns>
          <FileInput {...field('thumbnailImageId')} purpose="Image" />
          <FileInput {...field('additionalImageId')} purpose="Image" />
        </Columns>
      </Panel>
      <Panel title={t('editor.whenAndWhere')}>
        <Columns>
          <DateInput {...field('periodStartDate')} required />
          <DateInput {...field('periodEndDate')} required />
          <ChoiceInput {...field('timeZone')} options={TIME_ZONES} required />
        </Columns>
        <Columns>
          <ChoiceInput
            {...field('participationMode')}
            options={options('participationMode', PARTICIPATION_MODES)}
            required
          />
          <TextInput {...field('location')} />
        </Columns>
        <ChoiceInput
          {...field('languages')}
          options={options('language', ACTIVITY_LANGUAGES)}
          required
        />
        {asksForProvider && (
          <ChoiceInput
            {...field('providerId')}
            options={namedOptions(institutions.nodes)}
            required
          />
        )}
        <ChoiceInput {...field('institutionIds')} options={namedOptions(institutions.nodes)} />
      </Panel>
      <Panel title={t('editor.applying')}>
        <Columns>
          <DateInput {...field('offerStartDate')} required />
          <DateInput {...field('offerEndDate')} required />
          <NumberInput {...field('maximumEnrollments')} hint={t('editor.placesHint')} />
        </Columns>
        <ChoiceInput
          {...field('applicationFlow')}
          options={options('applicationFlow', APPLICATION_FLOWS)}
          required
        />
        <ChoiceInput {...field('targetUsers')} options={options('targetUser', TARGET_USERS)} />
        <MarkdownInput {...field('enrollmentConditions')} rows={2} />
      </Panel>
      <Panel title={t('editor.learning')}>
        <MarkdownInput {...field('learningOutcomes')} rows={3} />
        <Columns>
          <NumberInput {...field('ectsCredits')} />
          <NumberInput {...field('eqfLevel')} hint={t('editor.eqfHint')} />
        </Columns>
      </Panel>
    </>
  );
}
