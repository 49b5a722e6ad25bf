// An exported page is only played, so its worker has none of the code for an author's jobs.
import { answerPlayer, serve } from '../../platform/solver/jobs';

serve(answerPlayer);
