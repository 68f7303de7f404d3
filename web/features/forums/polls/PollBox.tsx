import { Box, Button, Checkbox, FormControlLabel, Radio, Stack, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { PollBox_post$key } from '#web/__generated__/PollBox_post.graphql.ts';
import type { PollBoxCloseMutation } from '#web/__generated__/PollBoxCloseMutation.graphql.ts';
import type { PollBoxVoteMutation } from '#web/__generated__/PollBoxVoteMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { Actions } from '#web/ui/Page.tsx';

const fragment = graphql`
  fragment PollBox_post on Post {
    id
    viewerCanVote
    viewerCanClosePoll
    poll {
      allowsSeveral
      isAnonymous
      isClosed
      closesAt
      voterCount
      choices {
        label
        voteCount
        viewerChose
        voterNames
      }
    }
  }
`;

const voteMutation = graphql`
  mutation PollBoxVoteMutation($input: PostVoteInput!) {
    postVote(input: $input) {
      post {
        ...PollBox_post
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const closeMutation = graphql`
  mutation PollBoxCloseMutation($input: PostClosePollInput!) {
    postClosePoll(input: $input) {
      post {
        ...PollBox_post
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function PollBox({ post }: { post: PollBox_post$key }): ReactNode {
  const { t } = useTranslation('forums');
  const { id, poll, viewerCanVote, viewerCanClosePoll } = useFragment(fragment, post);
  // Null while the boxes show the vote that has been cast.
  const [ticked, setTicked] = useState<number[] | null>(null);
  const [vote, isVoting] = useCommand<PollBoxVoteMutation>(voteMutation, {
    changesNothing: true,
    onDone: () => setTicked(null),
  });
  const [close, isClosing] = useCommand<PollBoxCloseMutation>(closeMutation, {
    changesNothing: true,
  });
  if (!poll) return null;

  const { choices, allowsSeveral, voterCount, closesAt } = poll;
  const cast = choices.flatMap(({ viewerChose }, at) => (viewerChose ? at : []));
  const chosen = (viewerCanVote && ticked) || cast;
  const toggle = (at: number): void => {
    const others = allowsSeveral ? chosen.filter((each) => each !== at) : [];
    setTicked(allowsSeveral && chosen.includes(at) ? others : [...others, at]);
  };
  const Control = allowsSeveral ? Checkbox : Radio;
  const facts = [
    t('poll.voters', { count: voterCount }),
    t(allowsSeveral ? 'poll.several' : 'poll.one'),
    t(poll.isAnonymous ? 'poll.anonymous' : 'poll.named'),
    closesAt &&
      t(poll.isClosed ? 'poll.closed' : 'poll.closes', { moment: formatMoment(closesAt) }),
  ];
  return (
    <Stack
      role="group"
      aria-label={t('poll.title')}
      spacing={1.5}
      sx={{ p: 2, borderRadius: 1, border: 1, borderColor: 'divider' }}
    >
      {choices.map(({ label, voteCount, voterNames }, at) => (
        <div key={label}>
          <Stack
            direction="row"
            spacing={1}
            sx={{ alignItems: 'center', justifyContent: 'space-between' }}
          >
            <FormControlLabel
              label={label}
              control={
                <Control
                  name={id}
                  disabled={!viewerCanVote}
                  checked={chosen.includes(at)}
                  onChange={() => toggle(at)}
                />
              }
              sx={{ '&& .MuiFormControlLabel-label': { color: 'text.primary' } }}
            />
            <Typography variant="body2" sx={{ flex: 'none', fontWeight: 600 }}>
              {t('poll.votes', { count: voteCount })}
            </Typography>
          </Stack>
          <Box aria-hidden sx={{ height: 8, borderRadius: 1, bgcolor: 'action.selected' }}>
            <Box
              sx={{ height: 1, borderRadius: 1, bgcolor: 'primary.main' }}
              style={{ width: `${(100 * voteCount) / (voterCount || 1)}%` }}
            />
          </Box>
          {!!voterNames?.length && (
            <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
              {voterNames.join(', ')}
              {voteCount > voterNames.length && '…'}
            </Typography>
          )}
        </div>
      ))}
      <Typography variant="body2" color="textSecondary" aria-live="polite">
        {facts.filter(Boolean).join(' · ')}
      </Typography>
      <Actions>
        {viewerCanVote && (
          <Button
            variant="outlined"
            loading={isVoting}
            disabled={!ticked?.length}
            onClick={() => vote({ id, choices: chosen })}
          >
            {t(cast.length > 0 ? 'poll.change' : 'poll.vote')}
          </Button>
        )}
        {viewerCanVote && cast.length > 0 && (
          <Button onClick={() => vote({ id, choices: [] })}>{t('poll.withdraw')}</Button>
        )}
        {viewerCanClosePoll && (
          <ConfirmButton
            label={t('poll.close')}
            warning={t('poll.closeWarning')}
            loading={isClosing}
            onConfirm={() => close({ id })}
          />
        )}
      </Actions>
    </Stack>
  );
}
