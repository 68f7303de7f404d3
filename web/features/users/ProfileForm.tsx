import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { userUpdateInput } from '#domain/users/inputs.ts';
import { GENDERS, STUDY_LEVELS } from '#domain/users/vocabulary.ts';
import type { ProfileForm_user$key } from '#web/__generated__/ProfileForm_user.graphql.ts';
import type { ProfileFormMutation } from '#web/__generated__/ProfileFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Columns, Panel } from '#web/ui/Panel.tsx';

/* oxlint-disable relay/unused-fields -- the form takes them all as its values */
const fragment = graphql`
  fragment ProfileForm_user on User {
    id
    version
    name
    surname
    academicTitle
    description
    externalInstitution
    areaOfInterest
    keywords
    cvLink
    avatar {
      fileId
    }
    phone
    dateOfBirth
    gender
    nationality
    studyLevel
    studentNumber
    isStudentNumberVerified
    isProfilePublic
    sendNotifications
  }
`;

const mutation = graphql`
  mutation ProfileFormMutation($input: UserUpdateInput!) {
    userUpdate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ProfileForm({ user }: { user: ProfileForm_user$key }): ReactNode {
  const { t } = useTranslation(['users', 'accounts', 'common']);
  const { options } = useLabels();
  const { id, version, avatar, isStudentNumberVerified, ...profile } = useFragment(fragment, user);
  const form = useCommandForm<ProfileFormMutation>({
    mutation,
    schema: userUpdateInput,
    values: { ...profile, avatarId: avatar?.fileId ?? null },
    fixed: { id, expectedVersion: version },
    success: t('common:form.saved'),
  });
  return (
    <Form form={form} actions={<SubmitButton size="large">{t('common:save')}</SubmitButton>}>
      <Panel title={t('publicPart')}>
        <Columns>
          <TextInput name="name" label={t('accounts:name')} required />
          <TextInput
            name="surname"
            label={t('accounts:surname')}
            hint={t('accounts:surnameHint')}
          />
          <TextInput name="academicTitle" label={t('academicTitle')} />
        </Columns>
        <FileInput name="avatarId" label={t('avatar')} purpose="Image" />
        <MarkdownInput name="description" label={t('description')} />
        <Columns>
          <TextInput name="areaOfInterest" label={t('areaOfInterest')} />
          <TextInput
            name="externalInstitution"
            label={t('externalInstitution')}
            hint={t('externalHint')}
          />
        </Columns>
        <ChoiceInput name="keywords" label={t('keywords')} hint={t('keywordsHint')} />
        <TextInput name="cvLink" label={t('cvLink')} hint={t('cvHint')} />
        <CheckInput name="isProfilePublic" label={t('isProfilePublic')} hint={t('publicHint')} />
      </Panel>
      <Panel title={t('privatePart')}>
        <Columns>
          <TextInput name="phone" label={t('phone')} />
          <DateInput name="dateOfBirth" label={t('dateOfBirth')} />
        </Columns>
        <Columns>
          <ChoiceInput
            name="gender"
            label={t('gender')}
            options={options('gender', GENDERS)}
            required
          />
          <TextInput name="nationality" label={t('nationality')} />
        </Columns>
        <Columns>
          <ChoiceInput
            name="studyLevel"
            label={t('studyLevel')}
            options={options('studyLevel', STUDY_LEVELS)}
            hint={t('studyHint')}
          />
          <TextInput
            name="studentNumber"
            label={t('studentNumber')}
            hint={t(isStudentNumberVerified ? 'numberVerified' : 'studyHint')}
          />
        </Columns>
        <CheckInput name="sendNotifications" label={t('accounts:register.sendNotifications')} />
      </Panel>
    </Form>
  );
}
