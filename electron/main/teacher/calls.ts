import { chooseClassFolder } from '../../../shared/api/teacher.ts';
import { askOpenPath } from '../dialogs.ts';
import { handle } from '../handle.ts';

export const handlers = [handle(chooseClassFolder, () => askOpenPath({ properties: ['openDirectory'] }))];
