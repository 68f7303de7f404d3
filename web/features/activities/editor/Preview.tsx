import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Typography,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNames } from '#web/ui/pickers/useNames.ts';
import { ActivityLayout } from '../ActivityLayout.tsx';
import type { ActivityValues } from './values.ts';

/** The activity's page as it would look with what is in the form, saved or not. */
export function Preview({ id = '', onClose }: { id?: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const values = useFormContext<ActivityValues>().getValues();
  const imageId = values.additionalImageId ?? values.thumbnailImageId;
  const { communityId, institutionIds } = values;
  const nameFor = useNames([communityId ?? [], institutionIds].flat());
  const institutions = institutionIds.map((each) => ({ name: nameFor(each) }));
  return (
    <Dialog
      open
      maxWidth="lg"
      onClose={onClose}
      slotProps={{ paper: { sx: { bgcolor: 'background.default' } } }}
    >
      <DialogTitle>{t('editor.previewOf', { title: values.title })}</DialogTitle>
      <DialogContent tabIndex={0}>
        <Typography color="textSecondary" sx={{ mb: 3 }}>
          {values.shortDescription}
        </Typography>
        <ActivityLayout
          activity={{
            ...values,
            id,
            institutions,
            community: communityId ? { id: communityId, name: nameFor(communityId) } : null,
          }}
          imageUrl={imageId ? `/files/${imageId}` : undefined}
        />
      </DialogContent>
      <DialogActions sx={{ p: 2 }}>
        <Button variant="contained" onClick={onClose}>
          {t('common:close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
