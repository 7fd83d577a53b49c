import { describe } from 'vitest';
import { hasPodman, smallImage } from '../../../test-support/images.ts';
import { containerSuite } from './container-suite.ts';

const image = hasPodman() && smallImage();

describe.runIf(image)('container, with copies', () => containerSuite('copies', image));
