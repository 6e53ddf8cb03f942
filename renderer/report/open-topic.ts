import { loadLab } from '../labs/registry.ts';
import { sessionOf } from '../player/session.ts';
import { showSideTab } from '../player/side-panel.tsx';
import { labOfTopic, topicOf, viewsOfTopic } from '../player/topic.ts';
import { navigate } from '../shell/route.ts';

/** Opens the lab of a report's row on that algorithm, with 我的理解 ready. */
export async function openTopic(topic: string): Promise<void> {
  const lab = await loadLab(labOfTopic(topic));
  const session = sessionOf(lab);
  if (topicOf(session.located.view) !== topic) session.chooseAlgorithm(viewsOfTopic(lab, topic)[0].algorithm.id);
  session.mode.setState({ mode: 'play' });
  showSideTab('understanding');
  navigate(lab.id);
}
