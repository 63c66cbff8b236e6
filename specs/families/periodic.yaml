# sin, cos and tan.
family: function
regions:
  many-turns: {x: "pairs(signed(log(8, max**0.25 + 4096)), uniform(-2, 2))", shapes: &long [[131]], repeat: 2}
  roots: {x: "pairs(nudged(whole(signed(log(1, 4096))) * pi / 2), signed(log(eps, 1)))", shapes: *long}
