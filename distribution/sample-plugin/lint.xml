<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wayslice</groupId>
    <artifactId>wayslice-distribution</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>wayslice-sample-lint</artifactId>
  <name>Wayslice sample plug-in, linted</name>
  <description>Holds the sample to this project's linters, which its own POM does not inherit. Not for copying.</description>

  <dependencies>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-testkit</artifactId>
    </dependency>
  </dependencies>

  <properties>
    <skipTests>true</skipTests>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <build>
    <directory>target/lint</directory>
  </build>
</project>
