<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, so the id is under the reserved .invalid. The Chinese is model-translated. -->
<component type="desktop-application">
  <id>invalid.headroom.Headroom</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Headroom</name>
  <name xml:lang="zh_CN">Headroom</name>
  <summary>Preview and run scaling policies for elastic clusters</summary>
  <summary xml:lang="zh_CN">预览并运行弹性集群的伸缩策略</summary>
  <description>
    <p>
      Headroom is a console for administrators of elastic Hadoop/YARN and Amazon ECS clusters. It shows what a scaling
      policy will cost and how long work will wait while you type it, and says why each rule did or did not act.
    </p>
    <p xml:lang="zh_CN">Headroom 是供弹性 Hadoop/YARN 和 Amazon ECS 集群管理员使用的控制台。编写伸缩策略时，它会即时显示费用和作业等待时间，并说明每条规则触发或未触发的原因。</p>
    <p>
      It publishes a policy to a vendor's autoscaler or runs it itself, and drains and releases nodes on Tencent EMR,
      Amazon EMR, Amazon ECS or your own cluster. The three vendors' back ends have been tested only against stand-ins.
    </p>
    <p xml:lang="zh_CN">它可以将策略发布到云厂商的自动伸缩服务，也可以自行运行策略，还能排空并释放腾讯云 EMR、Amazon EMR、Amazon ECS 或自建集群的节点。这三种云服务的后端仅在模拟服务上测试过。</p>
  </description>
  <launchable type="desktop-id">headroom.desktop</launchable>
  <provides>
    <binary>headroom</binary>
    <binary>headroomctl</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
