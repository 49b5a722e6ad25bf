import { FURNITURE } from '../../things/furniture/catalogue';
import { arranged } from '../../things/furniture/model';
import { furnishing } from '../../things/prop';

furnishing.supply({ models: FURNITURE, arranged });
