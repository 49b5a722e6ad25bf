import '../../things/all-kinds';
import { modelMaker } from '../compiler/fixtures';
import { boxPrisms, framePrisms } from '../compiler/models';

modelMaker.supply({ boxPrisms, framePrisms });
