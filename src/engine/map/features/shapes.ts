import { shapeBuilder } from '../compile';
import { faceFinder } from '../compiler/fixtures';
import { shapeFaces } from '../compiler/shape-faces';
import { addShapes } from '../compiler/shapes';
import { shapeReader } from '../reader/legend';
import { readShape } from '../reader/shapes';

shapeReader.supply(readShape);
shapeBuilder.supply(addShapes);
faceFinder.supply(shapeFaces);
