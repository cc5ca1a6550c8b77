# Model-translated from ../en/exchange-labs.ftl.

exchange-shape = 形状
exchange-other-shape = 其他形状
exchange-try-shape = 试试 { $shape }
exchange-algorithm = 算法
exchange-machine = 机器
exchange-block = 块大小
exchange-penalty = 拥塞惩罚
exchange-percent = { $percent }%
exchange-penalty-hint = 这个惩罚是示意性的，代表丢包：一步中最忙的链路上每多一条消息，这一步就慢这么多。
exchange-panel-chart = 图表
exchange-panel-proof = 证明
exchange-bad-setting = 设置 { $key } 不能是 { $value }。可选的有 { $known }。

exchange-sheet = 全交换
exchange-picture = 全交换。图中是网络、每个节点的块和这一步的消息。“表格”按钮用文字给出同样的内容。
exchange-as-table = 表格
exchange-checking = 正在检查调度方案…
exchange-reading = { $ended ->
    [yes] 结束
   *[no] 第 { $step } / { $last } 步
}
exchange-end = { $astray ->
    [0] { $blocks } 个块已全部到位。
   *[other] { $blocks } 个块中还有 { $astray } 个没有到位。
}
exchange-busiest = 最忙的链路用 { $messages } 条消息传送 { $blocks } 个块。
exchange-key-home = 已到位
exchange-key-stays = 留下
exchange-key-leaves = 离开，颜色表示方向
exchange-key-shared = 共用的链路
exchange-table-nodes = 这一步开始时的块
exchange-node = 节点
exchange-holds = 持有
exchange-home = 已到位
exchange-sent = 发送（块数 → 节点）
exchange-table-links = 最忙的链路（使用中的 { $used } 条里的 { $listed } 条）
exchange-link = 链路
exchange-blocks = 块数
exchange-messages = 消息数

exchange-follow = 跟踪一个块
exchange-follow-from = 块的源
exchange-follow-to = 块的目的地
exchange-follow-hint = 点击一个格子，或者输入块的两端，查看它走过的全程。
exchange-follow-stop = 停止跟踪
exchange-no-such-node = 节点的编号从 0 到 { $last }。
exchange-closeup = 一个节点的块。每个目的地一个格子，有多个块时标出个数。
exchange-holding = 持有 { $blocks } 个块，{ $home ->
    [0] 都还没有到位
   *[other] 其中 { $home } 个已到位
}。
exchange-node-holds = { $flat ->
    [yes] 节点 { $node } { exchange-holding }
   *[no] 节点 { $node } 位于 ({ $at })，{ exchange-holding }
}
exchange-sends = 它向节点 { $to } 发送 { $blocks } 个。
exchange-receives = 它从节点 { $from } 收到 { $blocks } 个。
exchange-journey = { $legs ->
    [0] 从 { $source } 发往 { $destination } 的块始终不动。
   *[other] 从 { $source } 发往 { $destination } 的块先后由 { $legs } 条消息传送，经过 { $hops } 条链路。
}
exchange-leg = 第 { $step } 步：{ $from } → { $to }

exchange-costs = 代价
exchange-startups = 启动次数
exchange-transmission = 传输量
exchange-time = 时间
exchange-bound = { $ports ->
    [single] 下界（单端口）
    [all] 下界（全端口）
   *[any] 下界
}
exchange-meets = 达到下界
exchange-excess = { $times }×
exchange-not-this-shape = 不适用于这种形状
exchange-chart = 时间随块大小的变化
exchange-relative-time = { $ports ->
    [single] 时间 ÷ 单端口下界
   *[any] 时间 ÷ 下界
}
exchange-quoted = “{ $name }”
exchange-fastest = { $reach ->
    [always] 在所有大小下
    [small] 不超过 { $to } 时
    [large] 从 { $from } 起
   *[between] 从 { $from } 到 { $to } 时
}最快的是{ $names }。
exchange-winner = { $ports ->
    [single] 对于单端口，{ exchange-fastest }
    [all] 对于全端口，{ exchange-fastest }
   *[any] { exchange-fastest }
}

exchange-checked = 检查器的结论
exchange-proof-delivery = { $astray ->
    [0] { $blocks } 个块全部到达。
   *[other] { $blocks } 个块中有 { $astray } 个没有到达。
}
exchange-proof-messages = { $holds ->
    [yes] 消息都走最短路径，并且只携带发送方持有的块。
   *[no] 有消息绕了路，或者携带了发送方并不持有的块。
}
exchange-proof-links = { $holds ->
    [yes] 没有链路在同一步中被使用两次。
   *[no] 有链路被共用，一步中最多有 { $most } 条消息共用一条。
}
exchange-proof-ports = { $holds ->
    [yes] 在一步中，每个节点最多发送一条消息、接收一条消息。
   *[no] 有节点在一步中发送或接收了不止一条消息。
}
exchange-run = 作为 MPI 程序运行
exchange-run-note = { $wired ->
    [yes] 它会在练习场中打开，并使用这个网络。
   *[no] 练习场中的树都是一个根下挂着相同的交换机。所以这棵树的程序在那里会运行在普通网络上，链路从不共用。
}
exchange-program-title = { $shape } 上的{ $algorithm }
exchange-program-too-long = 这个调度方案的程序有 { $size }，而练习场最多接受 { $most }。请选择较小的形状，或者换一种算法。

lab-torus = 环网上的全交换
    .summary = 看每个节点如何给其他每个节点送去一个块，再试试能不能更快。
torus-watch = 观看算法
torus-plan = 自己设计调度方案
torus-network = 网络
torus-shape-title = { $ring ->
    [yes] { $shape } 个节点的环
   *[no] { $shape } 环网
}
torus-too-large = { $shape } 有 { $nodes } 个节点，所以只给出数字。这些数字来自算法的公式，而不是检查器。本实验能绘制和检查的网络最多有 { $most } 个节点、{ $dimensions } 维，边长不超过 { $side }。
torus-no-formula = 此规模下未统计
torus-key = { $cells ->
    [yes] 节点中每个目的地各占一个格子。
   *[no] 节点的填充高度表示它持有的块的多少。
}{ $dimensions ->
    [1] 正向是顺时针方向。
    [2] 第 0 维向下，第 1 维向右。
    [3] 第 1 维向下，第 2 维向右，第 0 维（斜箭头）从一个切片到另一个切片。
   *[other] 第 2 维向下，第 3 维向右，第 0 维和第 1 维（斜箭头）从一个切片到另一个切片。
}

plan-ports = 端口
plan-one-port = 单端口
plan-all-ports = 全端口
plan-step = 第 { $step } 步
plan-undo = 撤销
plan-clear = 重新开始
plan-sender = 发送方
plan-receiver = 接收方
plan-way = 绕行方向
plan-forwards = 正向
plan-backwards = 反向
plan-followers = 谁照着做
plan-followers-choice = { $followers ->
    [all] 每个节点
    [alternate] 每隔一个节点
   *[none] 没有其他节点
}
plan-piles = 发送它持有的、目的地为这些节点的块（也可以点击对应的格子）
plan-pile = 发往节点 { $destination } 的 { $blocks } 个块
plan-add = 加入这一步
plan-next = 进入下一步
plan-remove = 删除指令 { $number }
plan-order = 节点 { $sender } 把目的地为 { $destinations } 的块{ $way ->
    [forwards] 沿正向发给
    [backwards] 沿反向发给
   *[only] 发给
}节点 { $receiver }{ $followers ->
    [all] ，每个节点都照着做。
    [alternate] ，每隔一个节点照着做。
   *[none] 。
}
plan-no-receiver = 节点不能发给自己。请另选一个接收方。
plan-no-blocks = 请先选择要发送的块。
plan-too-long = 一个方案最多有 { $most } 条指令。
plan-unreadable = 这个版本无法读取为该网络保存的方案。已把它另存起来，请重新开始。
plan-step-caption = { $messages ->
    [0] 什么也没有发送：发送方已不再持有这一步要求的块。
   *[other] 这一步有 { $messages } 条消息，最大的一条含 { $largest } 个块。
}
plan-yours = 你的方案
plan-not-scored = 还没有成绩
plan-begin = 把每个块都送到位，而且同一步中不能两次使用同一条链路。任何方案的启动次数都不会少于 { $fewest }，传输量都不会少于 { $least }；同时达到两者的方案不一定存在。
plan-broken = 第 { $step } 步违反了规则。改正之后才有成绩。
plan-unfinished = 还有 { $astray } 个块没有到位。目前的启动次数是 { $startups }，传输量是 { $transmission }。
plan-meets-both = 你的方案同时达到了两个下界。不会有更好的调度方案了。
plan-meets-startups = 完成了，而且没有哪个调度方案的启动次数更少。你的传输量是 { $transmission }，下界是 { $least }。
plan-meets-transmission = 完成了，而且没有哪个调度方案的传输量更小。你的启动次数是 { $startups }，下界是 { $fewest }。
plan-meets-neither = 完成了：每个块都已到位。你的启动次数是 { $startups }，下界是 { $fewest }；传输量是 { $transmission }，下界是 { $least }。

lab-tree = 交换机树上的全交换
    .summary = 搭一棵以太网交换机树，找出它的瓶颈，看看什么时候值得围绕瓶颈做调度。
tree-network = 树
tree-example-equal = { $switches } 台交换机，各连 { $each } 台
tree-example-single = 一台交换机
tree-example-uneven = 大小不一的交换机
tree-example-chain = 一条链
tree-example-deep = 三层
tree-edit = 编辑这棵树
tree-switches = 交换机
tree-machines = { $count } 台机器
tree-add-machine = 给交换机 { $switch } 添加一台机器
tree-remove-machine = 从交换机 { $switch } 移除一台机器
tree-add-switch = 添加交换机
tree-add-switch-under = 在 { $switch } 下添加交换机
tree-remove-switch = 移除交换机 { $switch }
tree-notation = 也可以直接输入形状。`4x8` 是四台交换机，各连八台机器。`2(4, 3)` 是一台自己连着两台机器的交换机，它下面还有两台交换机，分别连着四台和三台机器。
tree-not-a-tree = { $typed } 不是一棵树。四台交换机各连八台机器写作 `4x8`；也可以在括号中列出每台交换机的机器数，如 `(7, 3, 2)`。
tree-too-many-switches = 本实验最多支持 { $most } 台交换机、{ $levels } 层。
tree-machine-count = 本实验支持 2 到 { $most } 台机器，而这棵树有 { $machines } 台。
tree-placement = 进程的放置
tree-placement-choice = { $placement ->
    [block] 逐台交换机排满
    [cycle] 轮转
   *[random] 随机分散
}
tree-seed = 种子
tree-bottleneck = 瓶颈是交换机 { $switch } 的上行链路：每个方向都有 { $below } × { $above } = { $blocks } 个块必须经过它。
tree-bottleneck-machine = 瓶颈是每台机器自己的链路：每个方向都有 { $blocks } 个块必须经过它。
tree-key = 每台机器下方，每个目的地各占一个格子，从 0 开始向下排列。
tree-key-far = 离开交换机
tree-key-near = 在交换机内移动
tree-key-bottleneck = 瓶颈
