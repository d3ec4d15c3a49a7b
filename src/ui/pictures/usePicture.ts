import { usePlayerState } from '../../state/playerContext';
import type { PictureId } from '../../state/playerState';
import { fittingPicture, picturesOf } from './choice';

/** The picture that was chosen or, until one is, the one that the run calls for. */
export function usePicture(): PictureId {
  return usePlayerState(({ overview, picture, focus, hideFuture, frame }) => {
    if (!overview) return 'lanes';
    if (picture && picturesOf(overview).includes(picture)) return picture;
    return fittingPicture(overview, {
      picked: focus === overview.focus?.id,
      knownMs: hideFuture ? (frame?.atMs ?? 0) : Infinity,
    });
  });
}
