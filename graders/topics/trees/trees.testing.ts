export const tree = (root, rest = {}) => ({ type: 'tree', root, ...rest });
export const max = (...children) => ({ max: children });
export const min = (...children) => ({ min: children });
