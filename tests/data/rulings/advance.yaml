position: {red: e5:e13, silver: a14:z14}
