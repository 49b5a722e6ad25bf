import { shapeBuilder } from '../compile';
import { addShapes } from '../compiler/shapes';
import { shapeReader } from '../reader/legend';
import { readShape } from '../reader/shapes';

shapeReader.supply(readShape);
shapeBuilder.supply(addShapes);
